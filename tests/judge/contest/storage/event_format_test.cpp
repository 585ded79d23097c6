// The stored format of events, and what keeps a bad event out of the log.
#include "contest/storage/event_format.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "contest/storage/event_store.hpp"
#include "tests/support/in_memory_contest.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

// These are released. Add to them, but never edit them.
constexpr const char* released_events = R"(
settings {"id":"cup","name":"Cup","formal_name":"The Cup","zone":"UTC","start":null,"duration":5,"freeze":2,"penalty":3,"scoring":true,"virtual":false}
settings {"start":7,"freeze":null,"scoring":false}
problems {"list":[{"id":"a","label":"A","name":"Sum","color":"red","rgb":"#f00","time_limit":1000,"cases":3,"max_score":100.0,"data":"d","layout":"l","inferred":true,"content":"c"}]}
problems {"list":[{"id":"a","label":"A","name":"","color":"","rgb":"","time_limit":1,"cases":1,"max_score":null,"data":"d","layout":"l","inferred":false}]}
problems {"list":[{"id":"a","label":"A","name":"","color":"","rgb":"","time_limit":3,"cases":1,"max_score":null,"data":"d","layout":"l","inferred":false,"fit":{"stated":0,"inputs":"i"}}]}
fit {"problem":"a","time_limit":3000,"fit":{"stated":1000,"inputs":"i"}}
languages {"list":[{"id":"c","name":"C","extensions":["c"],"extra_time":{"factor":1.5,"added":250}}]}
languages {"list":[]}
languages {"list":[{"id":"c","name":"C","extensions":["c"]}]}
team {"team":"1","name":"One","organization":"KTH","hidden":true}
remove-team {"team":"1"}
account {"id":"i","username":"u","type":"team","team":"1"}
remove-account {"username":"u","id":"i"}
submission {"team":"1","problem":"a","language":"c","entry_point":"e"}
submission {"team":"1","problem":"a","language":"c","entry_point":"","digest":"d","key":"k"}
repeat {"submission":4,"key":"k"}
result {"round":2,"verdict":"WA","score":30.5,"subtasks":{"x":30.5},"partial":false,"began":9,"edition":"d/1","layout":"l","submission":4}
clarification {"from":"1","to":"","reply_to":0,"problem":"a","text":"Why?"}
clarification {"from":"","to":"1","reply_to":1,"problem":"","text":"Because."}
own-start {"team":"1"}
rejudge {"submissions":[1,2]}
apply-rejudge {"submissions":[1,2]}
cancel-rejudge {"submissions":[1,2]}
late {"submissions":[1],"on":false}
ignore {"submission":1,"on":false}
disqualify {"team":"1","on":false}
pause {"problem":"a","on":false}
balloon {"team":"1","problem":"a","on":false}
freeze {}
unfreeze {}
thaw {}
finalize {}
password {"username":"u"}
reload {}
clock {}
backup {}
restore {"least_id":1001}
settings {"medals":{"gold":1,"silver":2,"bronze":3,"groups":["A"]},"guests":["G"]}
team {"team":"1","name":"One","organization":"","groups":["A","G"],"seat":"7","hidden":false}
extend-team {"team":"1","extra":60000}
sign-up-mode {"mode":"approval","key":"k"}
sign-up {"username":"u","name":"One","organization":"KTH"}
decide-sign-up {"username":"u","approved":true}
print {"team":"1","filename":"a.c","pages":2}
print-status {"status":"failed","job":1,"error":"no paper"}
settings {"scoring":true,"ranking":"course","leaderboard":true,"counts_last":false}
problems {"list":[{"id":"a","label":"A","name":"N","color":"","rgb":"","time_limit":1000,"cases":2,"max_score":100.0,"data":"d","layout":"l","inferred":false,"course":{"set":"Week 1","opens":null,"due":5,"late_penalty":"2.5%/hour","points":10.0,"hints":true,"editorial":false}}]}
hint {"team":"1","problem":"a","count":2}
editorial {"team":"1","problem":"a","gave_up":true}
team {"team":"1","name":"One","organization":"","identifiers":["a@b.c"],"hidden":false}
extend-due {"team":"1","problems":["a","b"],"due":1774692000000}
mark {"team":"1","problem":"a","mark":7.5}
mark {"team":"1","problem":"a","mark":null}
comment {"team":"1","problem":"a","text":"Good."}
)";

TEST(EventFormat, EveryEventIsWrittenAsItWasRead) {
    std::set<std::size_t> types;
    for (const std::string& line : split(trimmed(released_events), '\n')) {
        const std::size_t space = line.find(' ');
        const Event event = from_stored({line.substr(0, space), Json::parse(line.substr(space))});
        const StoredEvent stored = to_stored(event);
        EXPECT_EQ(stored.kind + " " + dump_json(stored.data), line);
        types.insert(event.index());
    }
    EXPECT_EQ(types.size(), std::variant_size_v<Event>);
}

TEST(EventFormat, EveryRankingIsReadBack) {
    for (const std::string& name : ranking_names()) {
        const Event event = from_stored(to_stored(SettingsChanged{.ranking = &find_ranking(name)}));
        EXPECT_EQ(std::get<SettingsChanged>(event).ranking.value()->name, name);
    }
}

TEST(EventFormat, AnUnknownKindIsAnErrorThatNamesIt) {
    const testing::TestFolder files;
    open_database(files.path()).query("INSERT INTO log (kind, data, time, actor) VALUES ('teleport', '{}', 0, '')");
    EXPECT_THAT([&] { EventStore(files.path()).replay([](const LoggedEvent&) {}); },
                ::testing::ThrowsMessage<InternalError>(::testing::HasSubstr("'teleport'")));
}

TEST(EventFormat, AnEventThatCannotBeReadBackIsNotStored) {
    const testing::TestFolder files;
    EventStore store(files.path());
    EXPECT_THROW(store.append({{ClockTicked{}}, {SubmissionJudged{1, {.score = std::nan("")}}}}), InternalError);
    store.replay([](const LoggedEvent&) { FAIL(); });
}

TEST(EventCheck, AnEventMayReferOnlyToWhatExistsByThen) {
    testing::InMemoryContest cup;
    cup.submit("1", "a");
    for (const Event& event : Events{SubmissionReceived{"9"}, SubmissionIgnored{2}, RejudgingStarted{{1, 2}},
                                     TeamRemoved{"1"}, TimeLimitFitted{"z"}, ClarificationPosted{.reply_to = 1}})
        EXPECT_THROW(cup.state.check({event}, cup.now), std::out_of_range) << to_stored(event).kind;
    EXPECT_NO_THROW(cup.state.check({TeamUpdated{{"9"}}, TeamDisqualified{"9"}}, cup.now));
    EXPECT_THROW(cup.state.check({TeamRemoved{"2"}, TeamDisqualified{"2"}}, cup.now), std::out_of_range);
    EXPECT_EQ(cup.state.teams.size(), 4U);
}

}  // namespace
}  // namespace xorjudge::contest
