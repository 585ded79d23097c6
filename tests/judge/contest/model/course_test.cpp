// The rules of a course: due times, marks, editorials and privacy.
#include <gmock/gmock.h>

#include "contest/model/course/course_commands.hpp"
#include "contest/model/course/course_times.hpp"
#include "contest/model/course/marks.hpp"
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::Not;

// Problem a has 10 points, and is due at minute 60. Problem b is for practice. Problem c opens at minute 100.
struct CourseRules : ::testing::Test, xorjudge::testing::InMemoryContest {
    CourseRules()
        : InMemoryContest({.duration = course_duration,
                           .freeze_duration = std::optional<Millis>(),
                           .ranking = &find_ranking("course")}) {
        set_penalty("10%/hour");
    }

    void set_penalty(const char* penalty) {
        std::vector<ContestProblem> problems = state.problems;
        for (ContestProblem& problem : problems) problem.max_score = 100;
        problems[0].assignment = {.set = "Week 1",
                                  .due = start + 60min,
                                  .late_penalty = classroom::parse_late_penalty(penalty),
                                  .points = 10};
        problems[2].assignment = {.set = "Week 2", .opens = start + 100min};
        record(ProblemsChanged{problems});
    }
    void earn(double score, const std::string& from = "1") {
        submit_and_judge(from, "a", score == 100 ? Verdict::AC : Verdict::WA, {{"all", score}});
    }
    ProblemMark mark(const std::string& of = "1") const { return compute_marks(state, state.teams.at(of)).at(0); }
    EditorialAccess access(std::size_t problem = 0) const {
        return editorial_access(state, state.teams.at("1"), state.problems[problem], now);
    }
    void read_editorial() { record(decide_editorial(state, team("1"), "a", now).at(0)); }
};

TEST_F(CourseRules, TheDueTimeItselfIsNotLateAndEachBegunPeriodCosts) {
    at(60);
    earn(100, "1");
    now += 1ms;
    earn(100, "2");
    at(120);
    earn(100, "3");
    now += 1ms;
    earn(50, "4");
    EXPECT_EQ(mark("1").mark, 10);
    EXPECT_EQ(mark("2").mark, 9);
    EXPECT_EQ(mark("3").mark, 9);
    EXPECT_EQ(mark("4").mark, 4);
    EXPECT_EQ(scoreboard(), "1:10/0 2:9/0 3:9/0 4:4/0");
}

TEST_F(CourseRules, TheBestSubmissionIsTheBestAfterThePenalty) {
    earn(85);
    at(150).submit_and_judge("1", "a", Verdict::AC, {{"all", 100}});
    EXPECT_EQ(mark().mark, 8.5);
    EXPECT_EQ(mark().counted->id, 1);
    EXPECT_TRUE(mark().is_solved);
}

TEST_F(CourseRules, TheLastSubmissionCountsUnlessItIsTooLateToEarnAnything) {
    record(SettingsChanged{.counts_last_submission = true});
    set_penalty("100%");
    earn(100);
    earn(30);
    at(61);
    earn(100);
    EXPECT_EQ(mark().mark, 3);
    submit_and_judge("1", "b", Verdict::AC, {{"all", 100}});
    submit_and_judge("1", "b", Verdict::WA);
    EXPECT_EQ(scoreboard(), "1:103/0");  // In practice, the best one counts.
}

TEST_F(CourseRules, AMarkIsProvisionalWhileAVerdictCouldChangeIt) {
    earn(50);
    const std::size_t waiting = submit("1", "a");
    EXPECT_TRUE(mark().is_provisional);
    judge(waiting, Verdict::JE);
    EXPECT_TRUE(mark().is_provisional);
    earn(100);
    EXPECT_FALSE(mark().is_provisional);
    jury_action("ignore", {{"submission", "3"}, {"on", true}});
    EXPECT_EQ(mark().mark, 5);
}

TEST_F(CourseRules, AnExtensionIsForOneStudentAndAppliesToEarlierWork) {
    at(90);
    earn(100, "1");
    earn(100, "2");
    jury_action("extend-due", {{"team", "1"}, {"set", "week  1"}, {"due", "2026-03-28 11:30"}});
    EXPECT_EQ(scoreboard(), "1:10/0 2:9/0");
    jury_action("extend-due", {{"team", "1"}, {"problem", "a"}, {"due", ""}});
    EXPECT_EQ(mark().mark, 9);
    EXPECT_THROW(jury_action("extend-due", {{"team", "1"}, {"problem", "a"}, {"due", "2026-03-27"}}), ContestError);
    EXPECT_THROW(jury_action("extend-due", {{"team", "1"}, {"problem", "b"}, {"due", "2026-04-01"}}), ContestError);
}

TEST_F(CourseRules, AnOverrideStaysUntilTheTeacherRemovesIt) {
    jury_action("override-mark", {{"team", "1"}, {"problem", "a"}, {"mark", 2}});
    EXPECT_EQ(scoreboard(), "1:2/0");
    earn(100);
    EXPECT_EQ(scoreboard(), "1:2/0");
    jury_action("override-mark", {{"team", "1"}, {"problem", "a"}, {"mark", nullptr}});
    EXPECT_EQ(mark().mark, 10);
    for (const Json& wrong : {Json(11), Json(-1), Json("5")})
        EXPECT_THROW(jury_action("override-mark", {{"team", "1"}, {"problem", "a"}, {"mark", wrong}}), UsageError);
}

TEST_F(CourseRules, ThreeRejectionsWithoutASolutionAreStuck) {
    earn(0);
    earn(0);
    EXPECT_FALSE(mark().is_stuck());
    earn(40);
    EXPECT_TRUE(mark().is_stuck());
    earn(100);
    EXPECT_FALSE(mark().is_stuck());
}

TEST_F(CourseRules, TheEditorialOpensWhenSolvedOrPastTheStudentsOwnDueTime) {
    EXPECT_EQ(access(), EditorialAccess::locked);
    EXPECT_THROW(read_editorial(), ContestError);
    at(61);
    EXPECT_EQ(access(), EditorialAccess::costly);
    EXPECT_EQ(access(1), EditorialAccess::locked);
    jury_action("extend-due", {{"team", "1"}, {"problem", "a"}, {"due", "2026-03-29"}});
    EXPECT_EQ(access(), EditorialAccess::locked);
    earn(100);
    EXPECT_EQ(access(), EditorialAccess::available);
}

TEST_F(CourseRules, WorkAfterGivingUpEarnsNothingEvenWithAnExtension) {
    at(61);
    earn(50);
    at(62);
    read_editorial();
    earn(100);
    EXPECT_EQ(mark().mark, 4.5);
    EXPECT_EQ(access(), EditorialAccess::open);
    jury_action("extend-due", {{"team", "1"}, {"problem", "a"}, {"due", "2026-03-29"}});
    EXPECT_EQ(mark().mark, 5);
}

TEST_F(CourseRules, HintsComeOneAtATime) {
    EXPECT_THROW(decide_hint(state, team("1"), "a", 2, 3, now), ContestError);
    record(decide_hint(state, team("1"), "a", 1, 3, now).at(0));
    EXPECT_TRUE(decide_hint(state, team("1"), "a", 1, 3, now).empty());
    EXPECT_EQ(decide_hint(state, team("1"), "a", 2, 3, now).size(), 1);
    EXPECT_THROW(decide_hint(state, team("1"), "c", 1, 3, now), ContestError);
}

TEST_F(CourseRules, AProblemAppearsWhenItOpens) {
    EXPECT_THROW(submit("1", "c"), ContestError);
    const Feed::Cursor cursor = [&] {
        Feed::Cursor end;
        feed.read(end, team("1"), SIZE_MAX);
        return end;
    }();
    EXPECT_EQ(feed.object("problems", "c", team("1")), nullptr);
    at(100);
    EXPECT_THAT(feed_lines(team("1"), cursor), HasSubstr("Problem c"));
    EXPECT_EQ(submit("1", "c"), 1);
}

TEST_F(CourseRules, OnlyALeaderboardShowsOtherStudents) {
    earn(100, "2");
    EXPECT_TRUE(scoreboard_input(state, false, now).teams.empty());
    record(SettingsChanged{.has_leaderboard = true});
    earn(100, "3");
    EXPECT_EQ(scoreboard(false), "2:10/0 3:10/0");
    EXPECT_THAT(feed_lines(team("1")), HasSubstr("Team 1"));
    for (const char* secret : {"Team 2", "submissions", "judgements"})
        EXPECT_THAT(feed_lines(team("1")), Not(HasSubstr(std::string(secret) + "\"")));
    EXPECT_THROW(jury_action("end"), ContestError);
}

TEST(CourseTimes, ADateOrAMinuteIsIncludedWhole) {
    const auto due = [](const char* text) { return format_clics_time(parse_due_time(text, "Europe/Berlin"), "UTC"); };
    for (const char* text : {"2027-01-17", "2027-01-17 23:59", "17.1.2027", "17/01/2027", "17 January 2027, 11:59 PM",
                             "2027-01-17 11:59 pm", "2027-01-17T22:59Z", "2027-01-17T23:59+01:00"})
        EXPECT_THAT(due(text), HasSubstr("2027-01-17T22:59:59.999")) << text;
    EXPECT_THAT(due("2027-07-17 12:00:00"), HasSubstr("T10:00:00.000"));
    EXPECT_EQ(parse_opening_time("17.1.2027", "Europe/Berlin"), parse_time("2027-01-16T23:00Z"));
    for (const char* text : {"2/3/2027", "Friday", "2027-02-30", "2027-03-28 02:30"})
        EXPECT_THROW(due(text), UsageError) << text;
}

}  // namespace
}  // namespace xorjudge::contest
