// The legacy format's default grader.
#include "problem/scoring/legacy_graders.hpp"
#include <gmock/gmock.h>

namespace xorjudge::testing {
namespace {

TEST(DefaultGrader, FollowsItsFlagsAndOfTwoThatConflictTheLast) {
    using enum Verdict;
    const std::vector<GraderResult> grades{{AC, 6}, {WA, 1}, {TLE, 0}, {AC, 5}};
    for (const auto& [flags, verdict, score] : {std::tuple{"", TLE, 12.0},
                                                {"first_error avg", WA, 3.0},
                                                {"always_accept min", AC, 0.0},
                                                {"accept_if_any_accepted min max", AC, 6.0},
                                                {"ignore_sample", AC, 5.0}}) {
        const GraderResult grade = run_default_grader(split_words(flags), grades);
        EXPECT_EQ(grade.verdict, verdict) << flags;
        EXPECT_EQ(grade.score, score) << flags;
    }
}

TEST(DefaultGrader, AFailureCutsOffOnlyTheFoldersThatBreakAtIt) {
    LegacyGrading grading{
        .folders = {{.end_case = 5}, {.name = "a", .end_case = 3}, {.name = "b", .first_case = 3, .end_case = 5}},
        .folder_of_case = {1, 1, 1, 2, 2}};
    EXPECT_EQ(cases_skipped_after(grading, 0).second, 5U);
    grading.folders[1].flags = {"always_accept"};
    EXPECT_EQ(cases_skipped_after(grading, 0).second, 3U);
    grading.folders[1].stops_on_reject = false;
    EXPECT_EQ(cases_skipped_after(grading, 0).second, 1U);
}

}  // namespace
}  // namespace xorjudge::testing
