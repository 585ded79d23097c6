// Results change only when the jury means them to, and final results never do.
#include <gmock/gmock.h>

#include "contest/model/outstanding.hpp"
#include "contest/model/preview.hpp"
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

using ::testing::HasSubstr;
using testing::InMemoryContest;
using ::testing::Not;

void edit_problem_a(InMemoryContest& cup) {
    std::vector<ContestProblem> problems = cup.state.problems;
    problems[0].data_digest = problems[0].subtasks_digest += "edited";
    cup.record(ProblemsChanged{problems});
}

std::string error_from_action(InMemoryContest& cup, const std::string& action, const Json& request = Json::object()) {
    try {
        cup.jury_action(action, request);
    } catch (const ContestError& error) {
        return error.what();
    }
    return "";
}

std::string previewed_effects(const InMemoryContest& cup, const std::string& action, const Json& request) {
    return join(preview_events(cup.state, decide_jury_action(cup.state, action, request, cup.now), cup.now).effects,
                " ");
}

TEST(FinalResults, EditingAProblemsPointsChangesNoScoreUntilARejudgingIsApplied) {
    InMemoryContest cup(InMemoryContest::ranked_by("ioi"));
    cup.at(1).submit_and_judge("1", "a", Verdict::WA, {{"small", 30}, {"large", 0}});
    cup.at(2).submit_and_judge("1", "a", Verdict::WA, {{"small", 0}, {"large", 70}});
    cup.at(3).submit_and_judge("2", "b", Verdict::WA, {{"all", 80}});
    edit_problem_a(cup);
    EXPECT_EQ(cup.scoreboard(), "1:100/0 2:80/0");
    cup.jury_action("rejudge", {{"outdated", "on"}});
    cup.judge(1, Verdict::WA, 2, {{"small", 10}, {"large", 0}});
    cup.judge(2, Verdict::WA, 2, {{"small", 0}, {"large", 40}});
    EXPECT_EQ(cup.scoreboard(), "1:100/0 2:80/0");
    cup.jury_action("apply-rejudge");
    cup.at(301).jury_action("finalize");
    edit_problem_a(cup);
    EXPECT_EQ(cup.scoreboard(false), "2:80/0 1:50/0");
}

TEST(FinalResults, WhatWasSentAfterTheEndCountsOnlyIfTheJurySaysSo) {
    InMemoryContest cup;
    cup.at(5).submit_and_judge("4", "b", Verdict::CE);
    cup.at(30).jury_action("end");
    cup.at(35).submit_and_judge("1", "a", Verdict::AC);
    EXPECT_THAT(previewed_effects(cup.at(36), "extend", {{"by", "3h"}}),
                ::testing::AllOf(HasSubstr("opens it again"), HasSubstr("Submissions sent after the end: 1.")));
    cup.jury_action("extend", {{"by", "3h"}});
    cup.at(40).submit_and_judge("2", "a", Verdict::AC);
    EXPECT_EQ(cup.scoreboard(), "2:1/40");
    EXPECT_THAT(cup.feed_lines({}), Not(HasSubstr(R"("team_id":"1")")));
    EXPECT_FALSE(cup.feed.object("submissions", "2", jury_viewer()));
    cup.jury_action("count-late");
    EXPECT_EQ(cup.scoreboard(false), "1:1/35 2:1/40");
    EXPECT_TRUE(cup.feed.find_judgement("2", {}));
}

TEST(FinalResults, ALongerVirtualContestDoesNotCountWhatFollowedATeamsOwnEnd) {
    InMemoryContest cup(InMemoryContest::only_virtual());
    cup.record(decide_virtual_start(cup.state, InMemoryContest::team("1"), cup.now));
    cup.at(310).submit_and_judge("1", "a", Verdict::AC);
    cup.jury_action("extend", {{"by", "1h"}});
    EXPECT_EQ(cup.scoreboard(), "");
}

TEST(FinalResults, APreviewSaysWhatAChangeOfTimeDoesAndChangesNothing) {
    InMemoryContest cup;
    cup.at(10).submit_and_judge("1", "a", Verdict::AC);
    EXPECT_EQ(previewed_effects(cup, "extend", {{"by", "-4h"}}),
              "The contest becomes 4 hours shorter, and lasts 1 hour. The contest ends in 50 minutes, at 2026-03-28 "
              "11:00:00 UTC. The scoreboard freezes at once, and stays frozen until the jury unfreezes it.");
    EXPECT_THAT(previewed_effects(cup, "extend", {{"by", "-4m"}}),
                HasSubstr("The scoreboard freezes in 3 hours 46 minutes"));
    EXPECT_EQ(cup.state.rules.duration, Minutes(300));
    const Json confirmed{{"by", "10m"}, {"previewed_duration", 18'000'000}};
    cup.jury_action("extend", confirmed);
    EXPECT_THAT(error_from_action(cup, "extend", confirmed), HasSubstr("has changed meanwhile"));
}

TEST(FinalResults, FinalizingListsAllThatIsOutstandingAndThenShowsTheUnfrozenScoreboard) {
    InMemoryContest cup;
    cup.at(250).submit_and_judge("1", "a", Verdict::AC);
    cup.submit_and_judge("2", "b", Verdict::JE);
    cup.submit("3", "c");
    cup.submit("4", "c");
    cup.jury_action("pause", {{"problem", "c"}, {"on", true}});
    edit_problem_a(cup);
    EXPECT_EQ(
        error_from_action(cup.at(301), "finalize"),
        "the results cannot be final yet. Submissions 3 and 4 have not been judged. Problem c is paused; resume it. "
        "Submission 2 has a judging error; rejudge or ignore each one. Submission 1 was judged before the problem "
        "changed; rejudge each one, or choose to keep the verdicts.");
    for (const char* id : {"2", "3", "4"}) cup.jury_action("ignore", {{"submission", id}, {"on", true}});
    EXPECT_THAT(error_from_action(cup, "finalize"), HasSubstr("before the problem changed"));
    EXPECT_EQ(cup.scoreboard(false), "");
    cup.jury_action("finalize", {{"keep_outdated", true}});
    EXPECT_EQ(cup.scoreboard(false), "1:1/250");
    EXPECT_FALSE(cup.state.phases_at(cup.now).is_frozen());
}

}  // namespace
}  // namespace xorjudge::contest
