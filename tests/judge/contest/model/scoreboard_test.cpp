// The rules of ranking, and what the jury's actions do to them.
#include <gmock/gmock.h>
#include <random>
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

using testing::Played;
using enum Verdict;

TEST(Standings, OnlyTheFirstAcceptedTryCounts) {
    Played cup;
    cup.at(10.99).play("1", "a", AC);
    cup.at(20).play("1", "a", WA);
    cup.at(30).play("1", "a", AC);
    EXPECT_EQ(cup.board(), "1:1/10");
}

TEST(Standings, RejectionsCostOnlyOnSolvedProblemsAndNeverForCEOrJE) {
    Played cup;
    for (const Verdict verdict : {WA, TLE, MLE, OLE, RTE, CE, JE}) cup.at(5).play("1", "a", verdict);
    cup.play("1", "b", WA);
    cup.at(7).play("1", "a", AC);
    EXPECT_EQ(cup.board(), "1:1/107");
    EXPECT_EQ(cup.board(false), "1:1/107");
}

TEST(Standings, TheLastSolveBreaksATieAndTeamsThatStillTieShareARank) {
    Played cup;
    cup.at(10).play("1", "a", AC);
    for (const char* team : {"2", "3"}) cup.at(20).play(team, "a", AC);
    for (const char* team : {"2", "3"}) cup.at(30).play(team, "b", AC);
    cup.at(40).play("1", "b", AC);
    EXPECT_EQ(cup.board(), "2:2/50 3:2/50 1:2/50");
    std::vector<std::size_t> ranks;
    for (const Standing& row : standings_of(sheet_of(cup.history, true, cup.now))) ranks.push_back(row.rank);
    EXPECT_THAT(ranks, ::testing::ElementsAre(1, 1, 3, 4));
}

TEST(Standings, WhatIsSentBeforeTheEndCountsWheneverItIsJudgedAndNothingAfterDoes) {
    Played cup;
    const std::size_t last = cup.at(300 - 1.0 / 60).send("1", "a");
    cup.at(300).play("2", "a", AC);
    cup.at(310).judge(last, AC);
    EXPECT_EQ(cup.board(), "1:1/299");
    cup.jury("thaw");
    EXPECT_EQ(cup.events({}).find(R"("team_id":"2")"), std::string::npos);
}

TEST(Standings, NoTeamIsFirstWhileAnEarlierTryIsPending) {
    Played cup;
    const std::size_t early = cup.at(1).send("2", "a");
    cup.at(2).play("1", "a", AC);
    const auto leader_is_first = [&] {
        return standings_of(sheet_of(cup.history, true, cup.now)).front().tallies[0].is_first;
    };
    EXPECT_FALSE(leader_is_first());
    cup.judge(early, WA);
    EXPECT_TRUE(leader_is_first());
}

TEST(Standings, UnderIoiRulesTheBestOfEachSubtaskIsAddedUp) {
    Played cup(Json{{"scoring", true}});
    cup.at(1).play("1", "a", WA, {{"x", 30}, {"y", 0}, {"z", 10}});
    cup.at(2).play("1", "a", WA, {{"x", 0}, {"y", 25}, {"z", 5}});
    cup.at(3).play("1", "a", CE);
    cup.at(90).play("2", "b", WA, {{"x", 65}});
    EXPECT_EQ(cup.board(), "1:65/0 2:65/0");
    EXPECT_EQ(standings_of(sheet_of(cup.history, true, cup.now))[1].rank, 1);
}

TEST(Rejudging, ChangesNothingUntilAppliedAndThenGivesTheFirstTrysTime) {
    Played cup;
    cup.at(10).play("1", "a", TLE);
    cup.at(20).play("1", "a", TLE);
    cup.at(30).play("1", "a", AC);
    cup.at(50).jury("rejudge", {{"verdict", "TLE"}});
    cup.judge(1, AC, 2);
    EXPECT_THROW(cup.jury("apply-rejudge"), Refusal);
    cup.judge(2, TLE, 2);
    EXPECT_EQ(cup.board(), "1:1/70");
    cup.jury("apply-rejudge");
    EXPECT_EQ(cup.board(), "1:1/10");

    cup.jury("rejudge", {{"submission", "1"}});
    cup.judge(1, WA, 3);
    cup.jury("cancel-rejudge");
    EXPECT_EQ(cup.board(), "1:1/10");
    EXPECT_THROW(cup.jury("rejudge", {{"probelm", "a"}}), UsageError);
}

TEST(Rejudging, AResultIsAppliedOnceAndOneFromBeforeARejudgingIsDropped) {
    Played cup;
    cup.at(10).play("1", "a", AC);
    cup.judge(1, WA);
    const std::size_t overtaken = cup.send("2", "a");
    cup.jury("rejudge", {{"team", "2"}});
    cup.judge(overtaken, AC, 1);
    EXPECT_EQ(cup.board(), "1:1/10");
    EXPECT_TRUE(cup.history.awaits(overtaken, 2));
    cup.jury("cancel-rejudge");
    cup.judge(overtaken, AC, 2);
    EXPECT_EQ(cup.board(), "1:1/10 2:1/10");
}

TEST(Jury, IgnoringAndDisqualifyingCanBeUndone) {
    Played cup;
    cup.at(10).play("1", "a", WA);
    cup.play("1", "a", AC);
    cup.play("2", "a", AC);
    cup.jury("ignore", {{"submission", "1"}, {"on", true}});
    cup.jury("disqualify", {{"team", "2"}, {"on", true}});
    EXPECT_EQ(cup.board(false), "1:1/10");
    EXPECT_THROW(cup.send("2", "b"), Refusal);
    cup.jury("ignore", {{"submission", "1"}, {"on", false}});
    cup.jury("disqualify", {{"team", "2"}, {"on", false}});
    EXPECT_EQ(cup.board(false), "2:1/10 1:1/30");
}

TEST(Jury, NoChangeToTheScheduleUndoesAFreeze) {
    Played cup;
    cup.at(100).jury("extend", {{"by", "10m"}});
    cup.at(245).play("1", "a", AC);
    cup.at(255).play("2", "a", AC);
    cup.jury("extend", {{"by", "1h"}});
    cup.log({"settings", {{"freeze", nullptr}}});
    cup.at(256).jury("end");
    EXPECT_EQ(cup.at(257).board(false), "1:1/245");
    cup.jury("thaw");
    EXPECT_EQ(cup.board(false), "1:1/245 2:1/255");
    EXPECT_THROW(cup.jury("extend", {{"by", "1h"}}), Refusal);
}

TEST(Jury, FinalizesOnlyWhatIsSettledAndThenChangesNothing) {
    Played cup;
    const std::size_t id = cup.at(10).send("1", "a");
    EXPECT_THROW(cup.jury("finalize"), Refusal);
    EXPECT_THROW(cup.at(301).jury("finalize"), Refusal);
    cup.judge(id, JE);
    EXPECT_THROW(cup.jury("finalize"), Refusal);
    cup.jury("ignore", {{"submission", "1"}, {"on", true}});
    cup.jury("finalize");
    EXPECT_THROW(cup.jury("ignore", {{"submission", "1"}, {"on", false}}), Refusal);
    EXPECT_THROW(cup.jury("disqualify", {{"team", "1"}, {"on", true}}), Refusal);
    EXPECT_THROW(cup.jury("rejudge"), Refusal);
}

TEST(Virtual, ATeamSeesTheOthersAsTheyStoodAtItsOwnTime) {
    Played cup(Json{{"virtual", true}});
    cup.at(30).play("1", "a", AC);
    cup.at(250).play("1", "b", AC);
    EXPECT_THROW(decide_own_start(cup.history, Played::team("2"), cup.now), Refusal);
    cup.at(400).jury("thaw");
    EXPECT_THROW(decide_own_start(cup.history, Played::team("1"), cup.now), Refusal);
    cup.log(decide_own_start(cup.history, Played::team("2"), cup.now));
    const Sheet recorded{{.duration = std::chrono::hours(5)},
                         {},
                         {},
                         {{"other", "c"}},
                         {{"9", "Old"}},
                         {{0, 0, Minutes(35), Attempt::Outcome::solved}}};
    const auto own_board = [&](double minute) {
        cup.at(400 + minute);
        return Played::summary(virtual_sheet(cup.history, cup.history.teams.at("2"), recorded, cup.now));
    };
    cup.at(420).play("2", "a", AC);
    EXPECT_EQ(own_board(21), "2:1/20");
    EXPECT_EQ(own_board(260), "2:1/20 1:1/30 recorded/9:1/35");
    EXPECT_EQ(own_board(300), "1:2/280 2:1/20 recorded/9:1/35");
    EXPECT_EQ(cup.board(), "1:2/280");
}

TEST(Reveal, LeadsFromTheFrozenBoardToTheTrueOneFromTheBottomUp) {
    std::mt19937 random(1);
    std::size_t steps = 0;
    for (int round = 0; round < 300; ++round) {
        Sheet sheet{.rules = {.duration = Minutes(30), .freezes_at = Minutes(15), .scoring = round % 3 == 0},
                    .tasks = std::vector<Task>(3)};
        for (const char* id : {"1", "2", "3", "4", "5"}) sheet.teams.push_back({id, id});
        for (int i = 0; i < 25; ++i)
            sheet.attempts.push_back({random() % 5, random() % 3, Minutes(random() % 30),
                                      static_cast<Attempt::Outcome>(random() % 4), static_cast<double>(random() % 4)});
        std::vector<Standing> rows = standings_of(frozen(sheet));
        std::size_t place = rows.size();
        for (const Revelation& step : reveal(sheet)) {
            ASSERT_LE(step.from, std::exchange(place, step.from));
            ASSERT_EQ(rows[step.from].team, step.after.team);
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(step.from));
            rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(step.to), step.after);
            ++steps;
        }
        ASSERT_TRUE(std::ranges::equal(rows, standings_of(sheet), [](const Standing& one, const Standing& other) {
            return one.team == other.team && one.score == other.score && one.penalty == other.penalty;
        })) << round;
    }
    EXPECT_GT(steps, 1000);
}

TEST(Jury, ASlipWithTheClockNeitherLosesTheFreezeNorMovesItBack) {
    Played cup;
    cup.at(10).play("1", "a", AC);
    cup.at(20).jury("freeze");
    cup.jury("extend", {{"by", "-15m"}});
    EXPECT_EQ(cup.history.rules.freezes_at, Minutes(20));
    cup.jury("thaw");
    EXPECT_EQ(cup.history.rules.freezes_at, Minutes(225));
    cup.at(30).jury("end");
    EXPECT_FALSE(cup.at(31).history.phases_at(cup.now).frozen);
    cup.log(team_entry({{"5", "Late"}}));
    cup.jury("extend", {{"by", "2h"}});
    EXPECT_EQ(cup.history.rules.freezes_at, Minutes(90) + Span(1));
    cup.play("5", "a", AC);
    cup.at(32).jury("extend", {{"by", "-100m"}});
    EXPECT_EQ(cup.board(false), "1:1/10 5:1/31");
    EXPECT_EQ(cup.history.rules.freezes_at, Minutes(32));
}

TEST(Standings, SubtasksFromBeforeAProblemWasRegroupedAreNotAddedToTheNewOnes) {
    Played cup(Json{{"scoring", true}});
    cup.at(1).play("1", "a", WA, {{"old", 60}});
    cup.history.tasks[0].layout = "another";
    cup.at(2).play("1", "a", WA, {{"new", 50}});
    EXPECT_EQ(cup.board(), "1:60/0");
}

TEST(Virtual, WithNoSharedStartItIsFinalizingThatMakesItPublic) {
    Played cup(Json{{"virtual", true}, {"start", nullptr}});
    cup.at(50).log(decide_own_start(cup.history, Played::team("2"), cup.now));
    cup.at(60).play("2", "a", AC);
    EXPECT_THROW(cup.jury("finalize"), Refusal);
    EXPECT_EQ(cup.at(400).board(false) + cup.board(), "2:1/10");
    EXPECT_TRUE(cup.feed.objects("submissions", {}).empty());
    cup.jury("finalize");
    EXPECT_EQ(cup.board(false), "2:1/10");
    EXPECT_EQ(cup.feed.objects("judgements", {}).size(), 1);
    EXPECT_THROW(decide_own_start(cup.history, Played::team("1"), cup.now), Refusal);
}

}  // namespace
}  // namespace xorjudge::contest
