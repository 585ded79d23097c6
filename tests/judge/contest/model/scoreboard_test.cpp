// The rules of ranking, and what the jury's actions do to them.
#include <gmock/gmock.h>
#include <random>
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

using testing::InMemoryContest;
using enum Verdict;

TEST(Scoreboard, OnlyTheFirstAcceptedAttemptCounts) {
    InMemoryContest cup;
    cup.at(10.99).submit_and_judge("1", "a", AC);
    cup.at(20).submit_and_judge("1", "a", WA);
    cup.at(30).submit_and_judge("1", "a", AC);
    EXPECT_EQ(cup.scoreboard(), "1:1/10");
}

TEST(Scoreboard, RejectionsCostOnlyOnSolvedProblemsAndNeverForCEOrJE) {
    InMemoryContest cup;
    for (const Verdict verdict : {WA, TLE, MLE, OLE, RTE, CE, JE}) cup.at(5).submit_and_judge("1", "a", verdict);
    cup.submit_and_judge("1", "b", WA);
    cup.at(7).submit_and_judge("1", "a", AC);
    EXPECT_EQ(cup.scoreboard(), "1:1/107");
    EXPECT_EQ(cup.scoreboard(false), "1:1/107");
}

TEST(Scoreboard, TheLastSolveBreaksATieAndTeamsThatStillTieShareARank) {
    InMemoryContest cup;
    cup.at(10).submit_and_judge("1", "a", AC);
    for (const char* team : {"2", "3"}) cup.at(20).submit_and_judge(team, "a", AC);
    for (const char* team : {"2", "3"}) cup.at(30).submit_and_judge(team, "b", AC);
    cup.at(40).submit_and_judge("1", "b", AC);
    EXPECT_EQ(cup.scoreboard(), "2:2/50 3:2/50 1:2/50");
    std::vector<std::size_t> ranks;
    for (const ScoreboardRow& row : rank_teams(scoreboard_input(cup.state, true, cup.now))) ranks.push_back(row.rank);
    EXPECT_THAT(ranks, ::testing::ElementsAre(1, 1, 3, 4));
}

TEST(Scoreboard, WhatIsSentBeforeTheEndCountsWheneverItIsJudgedAndNothingAfterDoes) {
    InMemoryContest cup;
    const std::size_t last = cup.at(300 - 1.0 / 60).submit("1", "a");
    cup.at(300).submit_and_judge("2", "a", AC);
    cup.at(310).judge(last, AC);
    EXPECT_EQ(cup.scoreboard(), "1:1/299");
    cup.jury_action("thaw");
    EXPECT_EQ(cup.feed_lines({}).find(R"("team_id":"2")"), std::string::npos);
}

TEST(Scoreboard, NoTeamIsFirstWhileAnEarlierAttemptIsPending) {
    InMemoryContest cup;
    const std::size_t early = cup.at(1).submit("2", "a");
    cup.at(2).submit_and_judge("1", "a", AC);
    const auto leader_is_first = [&] {
        return rank_teams(scoreboard_input(cup.state, true, cup.now)).front().cells[0].is_first;
    };
    EXPECT_FALSE(leader_is_first());
    cup.judge(early, WA);
    EXPECT_TRUE(leader_is_first());
}

TEST(Scoreboard, UnderIoiRulesTheBestOfEachSubtaskIsAddedUp) {
    InMemoryContest cup(InMemoryContest::ranked_by("ioi"));
    cup.at(1).submit_and_judge("1", "a", WA, {{"x", 30}, {"y", 0}, {"z", 10}});
    cup.at(2).submit_and_judge("1", "a", WA, {{"x", 0}, {"y", 25}, {"z", 5}});
    cup.at(3).submit_and_judge("1", "a", CE);
    cup.at(90).submit_and_judge("2", "b", WA, {{"x", 65}});
    EXPECT_EQ(cup.scoreboard(), "1:65/0 2:65/0");
    EXPECT_EQ(rank_teams(scoreboard_input(cup.state, true, cup.now))[1].rank, 1);
}

TEST(Scoreboard, UnderTheBestSubmissionRuleSubtasksOfDifferentSubmissionsDoNotAddUp) {
    InMemoryContest cup(InMemoryContest::ranked_by("ioi-best-submission"));
    cup.at(1).submit_and_judge("1", "a", WA, {{"x", 30}, {"y", 0}, {"z", 10}});
    cup.at(2).submit_and_judge("1", "a", WA, {{"x", 0}, {"y", 25}, {"z", 5}});
    cup.at(90).submit_and_judge("2", "b", WA, {{"x", 45}});
    EXPECT_EQ(cup.scoreboard(), "2:45/0 1:40/0");
}

TEST(Rejudging, ChangesNothingUntilAppliedAndThenGivesTheFirstAttemptsTime) {
    InMemoryContest cup;
    cup.at(10).submit_and_judge("1", "a", TLE);
    cup.at(20).submit_and_judge("1", "a", TLE);
    cup.at(30).submit_and_judge("1", "a", AC);
    cup.at(50).jury_action("rejudge", {{"verdict", "TLE"}});
    cup.judge(1, AC, 2);
    EXPECT_THROW(cup.jury_action("apply-rejudge"), ContestError);
    cup.judge(2, TLE, 2);
    EXPECT_EQ(cup.scoreboard(), "1:1/70");
    cup.jury_action("apply-rejudge");
    EXPECT_EQ(cup.scoreboard(), "1:1/10");

    cup.jury_action("rejudge", {{"submission", "1"}});
    cup.judge(1, WA, 3);
    cup.jury_action("cancel-rejudge");
    EXPECT_EQ(cup.scoreboard(), "1:1/10");
    EXPECT_THROW(cup.jury_action("rejudge", {{"probelm", "a"}}), UsageError);
}

TEST(Rejudging, AResultIsAppliedOnceAndOneFromBeforeARejudgingIsDropped) {
    InMemoryContest cup;
    cup.at(10).submit_and_judge("1", "a", AC);
    cup.judge(1, WA);
    const std::size_t overtaken = cup.submit("2", "a");
    cup.jury_action("rejudge", {{"team", "2"}});
    cup.judge(overtaken, AC, 1);
    EXPECT_EQ(cup.scoreboard(), "1:1/10");
    EXPECT_TRUE(cup.state.is_awaiting_result(overtaken, 2));
    cup.jury_action("cancel-rejudge");
    cup.judge(overtaken, AC, 2);
    EXPECT_EQ(cup.scoreboard(), "1:1/10 2:1/10");
}

TEST(Jury, IgnoringAndDisqualifyingCanBeUndone) {
    InMemoryContest cup;
    cup.at(10).submit_and_judge("1", "a", WA);
    cup.submit_and_judge("1", "a", AC);
    cup.submit_and_judge("2", "a", AC);
    cup.jury_action("ignore", {{"submission", "1"}, {"on", true}});
    cup.jury_action("disqualify", {{"team", "2"}, {"on", true}});
    EXPECT_EQ(cup.scoreboard(false), "1:1/10");
    EXPECT_THROW(cup.submit("2", "b"), ContestError);
    cup.jury_action("ignore", {{"submission", "1"}, {"on", false}});
    cup.jury_action("disqualify", {{"team", "2"}, {"on", false}});
    EXPECT_EQ(cup.scoreboard(false), "2:1/10 1:1/30");
}

TEST(Jury, NoChangeToTheScheduleUndoesAFreeze) {
    InMemoryContest cup;
    cup.at(100).jury_action("extend", {{"by", "10m"}});
    cup.at(245).submit_and_judge("1", "a", AC);
    cup.at(255).submit_and_judge("2", "a", AC);
    cup.jury_action("extend", {{"by", "1h"}});
    cup.record(SettingsChanged{.freeze_duration = std::make_optional(std::optional<Millis>())});
    cup.at(256).jury_action("end");
    EXPECT_EQ(cup.at(257).scoreboard(false), "1:1/245");
    cup.jury_action("thaw");
    EXPECT_EQ(cup.scoreboard(false), "1:1/245 2:1/255");
    EXPECT_THROW(cup.jury_action("extend", {{"by", "1h"}}), ContestError);
}

TEST(Jury, FinalizesOnlyWhatIsFullyJudgedAndThenChangesNothing) {
    InMemoryContest cup;
    const std::size_t id = cup.at(10).submit("1", "a");
    EXPECT_THROW(cup.jury_action("finalize"), ContestError);
    EXPECT_THROW(cup.at(301).jury_action("finalize"), ContestError);
    cup.judge(id, JE);
    EXPECT_THROW(cup.jury_action("finalize"), ContestError);
    cup.jury_action("ignore", {{"submission", "1"}, {"on", true}});
    cup.jury_action("finalize");
    EXPECT_THROW(cup.jury_action("ignore", {{"submission", "1"}, {"on", false}}), ContestError);
    EXPECT_THROW(cup.jury_action("disqualify", {{"team", "1"}, {"on", true}}), ContestError);
    EXPECT_THROW(cup.jury_action("rejudge"), ContestError);
}

TEST(Virtual, ATeamSeesTheOthersAsTheyWereAtTheSameContestTime) {
    InMemoryContest cup(SettingsChanged{.is_virtual = true});
    cup.at(30).submit_and_judge("1", "a", AC);
    cup.at(250).submit_and_judge("1", "b", AC);
    EXPECT_THROW(decide_virtual_start(cup.state, InMemoryContest::team("2"), cup.now), ContestError);
    cup.at(400).jury_action("thaw");
    EXPECT_THROW(decide_virtual_start(cup.state, InMemoryContest::team("1"), cup.now), ContestError);
    cup.record(decide_virtual_start(cup.state, InMemoryContest::team("2"), cup.now));
    const ScoreboardInput recorded{{.duration = std::chrono::hours(5)},
                                   {},
                                   {},
                                   {{"other", "c"}},
                                   {{"9", "Old"}},
                                   {{0, 0, Minutes(35), Attempt::Outcome::solved}}};
    const auto virtual_scoreboard = [&](double minute) {
        cup.at(400 + minute);
        return InMemoryContest::summary(
            virtual_scoreboard_input(cup.state, cup.state.teams.at("2"), recorded, cup.now));
    };
    cup.at(420).submit_and_judge("2", "a", AC);
    EXPECT_EQ(virtual_scoreboard(21), "2:1/20");
    EXPECT_EQ(virtual_scoreboard(260), "2:1/20 1:1/30 recorded/9:1/35");
    EXPECT_EQ(virtual_scoreboard(300), "1:2/280 2:1/20 recorded/9:1/35");
    EXPECT_EQ(cup.scoreboard(), "1:2/280");
}

TEST(Resolver, LeadsFromTheFrozenScoreboardToTheFinalOneFromTheBottomUp) {
    std::mt19937 random(1);
    std::size_t steps = 0;
    for (int round = 0; round < 300; ++round) {
        ScoreboardInput input{.rules = {.duration = Minutes(30),
                                        .freezes_at = Minutes(15),
                                        .ranking = &find_ranking(round % 3 == 0 ? "ioi" : "icpc")},
                              .problems = std::vector<ContestProblem>(3)};
        for (const char* id : {"1", "2", "3", "4", "5"}) input.teams.push_back({id, id});
        for (int i = 0; i < 25; ++i)
            input.attempts.push_back({random() % 5, random() % 3, Minutes(random() % 30),
                                      static_cast<Attempt::Outcome>(random() % 4), static_cast<double>(random() % 4)});
        std::vector<ScoreboardRow> rows = rank_teams(with_frozen_attempts(input));
        std::size_t place = rows.size();
        for (const ResolverStep& step : resolver_steps(input)) {
            ASSERT_LE(step.from, std::exchange(place, step.from));
            ASSERT_EQ(rows[step.from].team, step.after.team);
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(step.from));
            rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(step.to), step.after);
            ++steps;
        }
        ASSERT_TRUE(std::ranges::equal(rows, rank_teams(input),
                                       [](const ScoreboardRow& row, const ScoreboardRow& other) {
                                           return row.team == other.team && row.score == other.score &&
                                                  row.penalty == other.penalty;
                                       }))
            << round;
    }
    EXPECT_GT(steps, 1000);
}

TEST(Jury, AMistakenChangeOfTimeNeitherLosesTheFreezeNorMovesItBack) {
    InMemoryContest cup;
    cup.at(10).submit_and_judge("1", "a", AC);
    cup.at(20).jury_action("freeze");
    cup.jury_action("extend", {{"by", "-15m"}});
    EXPECT_EQ(cup.state.rules.freezes_at, Minutes(20));
    cup.jury_action("thaw");
    EXPECT_EQ(cup.state.rules.freezes_at, Minutes(225));
    cup.at(30).jury_action("end");
    EXPECT_FALSE(cup.at(31).state.phases_at(cup.now).frozen);
    cup.record(TeamUpdated{{"5", "Late"}});
    cup.jury_action("extend", {{"by", "2h"}});
    EXPECT_EQ(cup.state.rules.freezes_at, Minutes(90) + Millis(1));
    cup.submit_and_judge("5", "a", AC);
    cup.at(32).jury_action("extend", {{"by", "-100m"}});
    EXPECT_EQ(cup.scoreboard(false), "1:1/10 5:1/31");
    EXPECT_EQ(cup.state.rules.freezes_at, Minutes(32));
}

TEST(Scoreboard, SubtasksFromBeforeAProblemWasRegroupedAreNotAddedToTheNewOnes) {
    InMemoryContest cup(InMemoryContest::ranked_by("ioi"));
    cup.at(1).submit_and_judge("1", "a", WA, {{"old", 60}});
    cup.state.problems[0].subtasks_digest = "another";
    cup.at(2).submit_and_judge("1", "a", WA, {{"new", 50}});
    EXPECT_EQ(cup.scoreboard(), "1:60/0");
}

TEST(Virtual, WithNoSharedStartItIsFinalizingThatMakesItPublic) {
    InMemoryContest cup(InMemoryContest::only_virtual());
    cup.at(50).record(decide_virtual_start(cup.state, InMemoryContest::team("2"), cup.now));
    cup.at(60).submit_and_judge("2", "a", AC);
    EXPECT_THROW(cup.jury_action("finalize"), ContestError);
    EXPECT_EQ(cup.at(400).scoreboard(false) + cup.scoreboard(), "2:1/10");
    EXPECT_TRUE(cup.feed.objects("submissions", {}).empty());
    cup.jury_action("finalize");
    EXPECT_EQ(cup.scoreboard(false), "2:1/10");
    EXPECT_EQ(cup.feed.objects("judgements", {}).size(), 1);
    EXPECT_THROW(decide_virtual_start(cup.state, InMemoryContest::team("1"), cup.now), ContestError);
}

}  // namespace
}  // namespace xorjudge::contest
