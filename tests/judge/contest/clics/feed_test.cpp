// The event feed: what it hides, and that it can be read back.
#include <gmock/gmock.h>
#include <random>
#include "contest/clics/feed_reader.hpp"
#include "contest/export/scoreboard_report.hpp"
#include "tests/support/in_memory_contest.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

using ::testing::HasSubstr;
using testing::InMemoryContest;

// `frozen_seed` decides only team 1's verdicts in the frozen hour, and whether they have come.
InMemoryContest random_contest(unsigned seed, unsigned frozen_seed, bool scoring) {
    std::mt19937 random(seed);
    std::mt19937 hidden(frozen_seed);
    InMemoryContest cup(InMemoryContest::ranked_by(scoring ? "ioi" : "icpc"));
    for (int minute = 5; minute < 320; minute += 6) {
        const std::string team = std::to_string(minute % 18 == 5 ? 1 : 1 + random() % 4);
        const std::size_t id = cup.at(minute).submit(team, std::string(1, static_cast<char>('a' + random() % 3)));
        std::mt19937& source = minute >= 240 && team == "1" ? hidden : random;
        const auto verdict = static_cast<Verdict>(source() % 3 == 0 ? 0 : source() % 8);
        const SubtaskScores scores{{"x", source() % 50}, {"y", source() % 50}};
        if (source() % 8 > 0)
            cup.judge(id, verdict, 1, verdict == Verdict::CE || verdict == Verdict::JE ? SubtaskScores{} : scores);
        if (random() % 15 == 0)
            cup.jury_action("ignore", {{"submission", std::to_string(1 + random() % id)}, {"on", random() % 3 > 0}});
        if (random() % 25 == 0)
            cup.jury_action("disqualify", {{"team", "4"}, {"on", true}}),
                cup.jury_action("disqualify", {{"team", "4"}, {"on", false}});
    }
    return cup;
}

std::string public_output(const InMemoryContest& cup) {
    const ScoreboardInput input = scoreboard_input(cup.state, false, cup.feed.changes(false).last);
    return cup.feed_lines({}) + cup.feed_lines(InMemoryContest::team("2")) + clics_scoreboard_text(input) +
           scoreboard_csv(input) + scoreboard_page(input, {}, false) + std::to_string(cup.feed.changes(false).count);
}

TEST(Feed, NoVerdictOfTheFrozenHourChangesAnythingPublic) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        InMemoryContest contest = random_contest(seed, 100, seed % 2 == 0);
        InMemoryContest other = random_contest(seed, 200, seed % 2 == 0);
        EXPECT_EQ(public_output(contest), public_output(other)) << seed;
        contest.jury_action("thaw");
        other.jury_action("thaw");
        EXPECT_NE(public_output(contest), public_output(other)) << seed;
    }
}

TEST(Feed, ReadBackItGivesTheSameScoreboardAndNeverRefersToWhatIsNotThere) {
    const testing::TestFolder files;
    for (unsigned seed = 0; seed < 6; ++seed) {
        const InMemoryContest cup = random_contest(seed, seed, seed % 2 == 0);
        for (const bool for_jury : {false, true}) {
            const std::string events = cup.feed_lines(for_jury ? jury_viewer() : Viewer{});
            EXPECT_EQ(Json::parse(clics_scoreboard_text(read_feed(files.write("feed", events)))).at("rows"),
                      Json::parse(clics_scoreboard_text(scoreboard_input(cup.state, for_jury, cup.now))).at("rows"));
            std::map<std::string, std::string> present;  // with what each needs
            for (const std::string& line : split(trimmed(events), '\n')) {
                const Json event = parse_json(line);
                const std::string key = text_member(event, "type") + text_member(event, "id");
                const std::string needs = text_member(event["data"], "submission_id");
                present.erase(key);
                if (!event["data"].is_null()) present[key] = needs.empty() ? key : "submissions" + needs;
                for (const auto& [object, needed] : present) ASSERT_TRUE(present.contains(needed)) << line;
            }
        }
    }
}

TEST(Feed, ATokenGivesExactlyTheRestAndIsItsReadersOwn) {
    InMemoryContest cup;
    cup.at(250).submit_and_judge("1", "a", Verdict::AC);
    cup.submit_and_judge("2", "a", Verdict::WA);
    for (const Viewer& viewer : {Viewer{}, InMemoryContest::team("1"), jury_viewer()}) {
        for (std::string rest = cup.feed_lines(viewer); !rest.empty();) {
            const std::string token = parse_json(rest.substr(0, rest.find('\n'))).at("token");
            rest.erase(0, rest.find('\n') + 1);
            ASSERT_EQ(cup.feed_lines(viewer, cup.feed.cursor_after(token, viewer).value()), rest);
            ASSERT_FALSE(cup.feed.cursor_after(token, InMemoryContest::team("3")));
            ASSERT_FALSE(cup.feed.cursor_after(token + "000", viewer));
        }
    }
}

TEST(Feed, EndsWithTheEndOfUpdatesThoughTeamsGoOnSolving) {
    InMemoryContest cup;
    cup.at(250).submit_and_judge("1", "a", Verdict::AC);
    cup.at(301).jury_action("finalize", {{"keep_frozen", true}});
    EXPECT_TRUE(cup.feed.objects("awards", {}).empty());
    cup.jury_action("thaw");
    cup.submit_and_judge("2", "a", Verdict::AC);
    EXPECT_THAT(*cup.feed.object("awards", "winner", {}), HasSubstr(R"("team_ids":["1"])"));
    EXPECT_THAT(split(trimmed(cup.feed_lines(jury_viewer())), '\n').back(), HasSubstr(R"("end_of_updates":"2026)"));
    EXPECT_EQ(cup.feed.objects("judgements", InMemoryContest::team("2")).size(), 2);
}

TEST(FeedReader, TakesTheOlderAndTheNewerForms) {
    const testing::TestFolder files;
    const std::string lines =
        R"({"type":"contests","op":"create","id":"e1","data":{"id":"x","duration":"5:00:00","penalty_time":"0:10:00"}}
{"type":"problems","data":[{"id":"p","label":"P","ordinal":1}]}
{"type":"groups","data":{"id":"g","hidden":true}}
{"type":"teams","data":[{"id":1,"name":"One"},{"id":"2","name":"Gone"},{"id":"3","name":"Jury","group_ids":["g"]}]}
{"type":"teams","op":"delete","id":"e2","data":{"id":"2"}}
{"type":"submissions","data":[{"id":"1","team_id":1,"problem_id":"p","contest_time":"0:05:00"},{"id":"2","team_id":"1","problem_id":"p","contest_time":"0:09:59.999"},{"id":"3","team_id":"3","problem_id":"p","contest_time":"0:01:00"},{"id":"4","team_id":"2","problem_id":"p","contest_time":"0:01:00"},{"id":"5","team_id":"1","problem_id":"p","contest_time":"-0:01:00"}]}
{"type":"judgements","data":[{"id":"a","submission_id":"1","judgement_type_id":"WA"},{"id":"b","submission_id":"1","judgement_type_id":"AC","current":false}]}
{"type":"judgements","data":{"id":"c","submission_id":"2","judgement_type_id":null}}
{"type":"judgements","data":{"id":"c","submission_id":"2","judgement_type_id":"AC"}}
{"type":"judgements","data":{"id":"d","submission_id":"3","judgement_type_id":"AC"}}
{"type":"judgements","data":{"id":"e","submission_id":"4","judgement_type_id":"AC"}}
{"type":"judgements","data":{"id":"f","submission_id":"5","judgement_type_id":"AC"}}
{"type":"commentary","data":{"id":"1"}})";
    for (const std::string& text : {lines, std::string(byte_order_mark) + replace_all(lines, "\n", "\r\n\r\n"),
                                    "[\n" + replace_all(lines, "\n", ",\n") + "]"})
        EXPECT_EQ(InMemoryContest::summary(read_feed(files.write("feed", text))), "1:1/19");
    try {
        read_feed(files.write("feed", replace_all(lines, "0:05:00", "soon")));
        FAIL();
    } catch (const BadInput& error) {
        EXPECT_EQ(error.diagnostics().at(0).position.line, 6);
    }
    EXPECT_THROW(read_feed(files.write("feed", std::string(100'000, '['))), BadInput);
    EXPECT_THROW(read_feed(files.write("feed", "")), BadInput);
}

TEST(Feed, TeamNamesStayTextInHtmlJsonAndCsv) {
    InMemoryContest cup;
    const Strings names{"<b>x</b>", "=1+1", "a,\"b"};
    for (std::size_t i = 0; i < names.size(); ++i) cup.record(TeamUpdated{{std::to_string(i + 1), names[i]}});
    const ScoreboardInput input = scoreboard_input(cup.state, false, cup.now);
    EXPECT_THAT(scoreboard_page(input, {}, false),
                ::testing::AllOf(HasSubstr(R"(\u003cb>x\u003c/b>)"), ::testing::Not(HasSubstr("<b>x"))));
    EXPECT_THAT(password_slips_page("Cup", {{{"1", "team1", "team", "1"}, "<i>", {{"1", names[0]}}}}, "9F:04"),
                ::testing::Not(::testing::ContainsRegex("<b>x|<i>")));
    EXPECT_THAT(scoreboard_csv(input), ::testing::AllOf(HasSubstr(",'=1+1,"), HasSubstr(R"(,"a,""b",)")));
    EXPECT_EQ(parse_json(*cup.feed.object("teams", "3", {})).at("name"), names[2]);
}

}  // namespace
}  // namespace xorjudge::contest
