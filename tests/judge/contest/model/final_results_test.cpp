// Results change only when the jury means them to, and final results never do.
#include <gmock/gmock.h>

#include "contest/model/outstanding.hpp"
#include "contest/model/preview.hpp"
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using testing::Played;

void edit_problem_a(Played& cup) {
    Json list = Json::array();
    for (Task task : cup.history.tasks) {
        if (task.id == "a") task.data = task.layout += "edited";
        list.push_back(stored(task));
    }
    cup.log({"problems", {{"list", list}}});
}

std::string refusal_of(Played& cup, const std::string& action, const Json& request = Json::object()) {
    try {
        cup.jury(action, request);
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "";
}

std::string effects_of(const Played& cup, const std::string& action, const Json& request) {
    return join(preview_of(cup.history, decide_action(cup.history, action, request, cup.now), cup.now).effects, " ");
}

TEST(SettledResults, EditingAProblemsPointsChangesNoScoreUntilARejudgingIsApplied) {
    Played cup(Json{{"scoring", true}});
    cup.at(1).play("1", "a", Verdict::WA, {{"small", 30}, {"large", 0}});
    cup.at(2).play("1", "a", Verdict::WA, {{"small", 0}, {"large", 70}});
    cup.at(3).play("2", "b", Verdict::WA, {{"all", 80}});
    edit_problem_a(cup);
    EXPECT_EQ(cup.board(), "1:100/0 2:80/0");
    cup.jury("rejudge", {{"outdated", "on"}});
    cup.judge(1, Verdict::WA, 2, {{"small", 10}, {"large", 0}});
    cup.judge(2, Verdict::WA, 2, {{"small", 0}, {"large", 40}});
    EXPECT_EQ(cup.board(), "1:100/0 2:80/0");
    cup.jury("apply-rejudge");
    cup.at(301).jury("finalize");
    edit_problem_a(cup);
    EXPECT_EQ(cup.board(false), "2:80/0 1:50/0");
}

TEST(SettledResults, WhatWasSentAfterTheEndCountsOnlyIfTheJurySaysSo) {
    Played cup;
    cup.at(5).play("4", "b", Verdict::CE);
    cup.at(30).jury("end");
    cup.at(35).play("1", "a", Verdict::AC);
    EXPECT_THAT(effects_of(cup.at(36), "extend", {{"by", "3h"}}),
                ::testing::AllOf(HasSubstr("opens it again"), HasSubstr("Submissions sent after the end: 1.")));
    cup.jury("extend", {{"by", "3h"}});
    cup.at(40).play("2", "a", Verdict::AC);
    EXPECT_EQ(cup.board(), "2:1/40");
    EXPECT_THAT(cup.events({}), Not(HasSubstr(R"("team_id":"1")")));
    EXPECT_FALSE(cup.feed.object("submissions", "2", the_jury()));
    cup.jury("count-late");
    EXPECT_EQ(cup.board(false), "1:1/35 2:1/40");
    EXPECT_TRUE(cup.feed.judgement_of("2", {}));
}

TEST(SettledResults, ALongerVirtualContestDoesNotCountWhatFollowedATeamsOwnEnd) {
    Played cup(Json{{"virtual", true}, {"start", nullptr}});
    cup.log(decide_own_start(cup.history, Played::team("1"), cup.now));
    cup.at(310).play("1", "a", Verdict::AC);
    cup.jury("extend", {{"by", "1h"}});
    EXPECT_EQ(cup.board(), "");
}

TEST(SettledResults, APreviewSaysWhatAChangeOfTimeDoesAndChangesNothing) {
    Played cup;
    cup.at(10).play("1", "a", Verdict::AC);
    EXPECT_EQ(effects_of(cup, "extend", {{"by", "-4h"}}),
              "The contest becomes 4 hours shorter, and lasts 1 hour. The contest ends in 50 minutes, at 2026-03-28 "
              "11:00:00 UTC. The scoreboard freezes at once, and stays frozen until the jury thaws it.");
    EXPECT_THAT(effects_of(cup, "extend", {{"by", "-4m"}}), HasSubstr("The scoreboard freezes in 3 hours 46 minutes"));
    EXPECT_EQ(cup.history.rules.duration, Minutes(300));
    const Json confirmed{{"by", "10m"}, {"previewed_duration", 18'000'000}};
    cup.jury("extend", confirmed);
    EXPECT_THAT(refusal_of(cup, "extend", confirmed), HasSubstr("has changed meanwhile"));
}

TEST(SettledResults, FinalizingListsAllThatIsOutstandingAndThenShowsTheTrueStandings) {
    Played cup;
    cup.at(250).play("1", "a", Verdict::AC);
    cup.play("2", "b", Verdict::JE);
    cup.send("3", "c");
    cup.send("4", "c");
    cup.jury("pause", {{"problem", "c"}, {"on", true}});
    edit_problem_a(cup);
    EXPECT_EQ(
        refusal_of(cup.at(301), "finalize"),
        "the results cannot be final yet. Submissions 3 and 4 have not been judged. Problem c is paused; resume it. "
        "Submission 2 has a judging error; rejudge or ignore each one. Submission 1 was judged before the problem "
        "changed; rejudge each one, or choose to keep the verdicts.");
    for (const char* id : {"2", "3", "4"}) cup.jury("ignore", {{"submission", id}, {"on", true}});
    EXPECT_THAT(refusal_of(cup, "finalize"), HasSubstr("before the problem changed"));
    EXPECT_EQ(cup.board(false), "");
    cup.jury("finalize", {{"keep_outdated", true}});
    EXPECT_EQ(cup.board(false), "1:1/250");
    EXPECT_FALSE(cup.history.phases_at(cup.now).is_frozen());
}

}  // namespace
}  // namespace xorjudge::contest
