// Subtasks that share test cases and are scored by fractions, and the verdicts that are declared for them.
#include "problem/scoring/fractions.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "problem/scoring/scoring.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::size_t small_subtask = 3;
constexpr std::size_t large_subtask = 4;

// Test case 0 is in `samples` (0 points), 1 and 2 are in `small` (30), and 2, 3 and 4 are in `large` (70).
Problem olympiad_task(Aggregation aggregation = Aggregation::min) {
    Problem problem;
    use_fraction_scoring(problem);
    for (int i = 0; i < 5; ++i) problem.cases.push_back({.name = "secret/" + std::to_string(i)});
    const auto add = [&](const char* name, double points, const std::vector<std::size_t>& tests) {
        const std::size_t subtask =
            add_subtask(problem, {.name = name, .aggregation = aggregation, .max_score = points, .threshold = points});
        for (const std::size_t test : tests) add_to_subtask(problem, problem.cases[test], subtask);
    };
    add("secret/samples", 0, {0});
    add("secret/small", 30, {1, 2});
    add("secret/large", 70, {2, 3, 4});
    return problem;
}

// Each word is what the checker gives, or TLE.
TestResults fraction_results(const Problem& problem, const std::string& words) {
    TestResults results;
    for (const std::string& word : split_words(words)) {
        TestResult result{.verdict = word == "TLE" ? Verdict::TLE : Verdict::AC};
        if (word != "TLE") apply_score(problem, problem.cases[results.size()], {.multiplier = word}, result);
        results.emplace_back(result);
    }
    return results;
}

Judgement judge_fractions(const std::string& words, const Problem& problem = olympiad_task()) {
    return make_judgement(problem, fraction_results(problem, words), false);
}

TEST(Fractions, ASharedTestCaseCountsInEachOfItsSubtasks) {
    EXPECT_THAT(judge_fractions("1 1 0.5 1 1").group_scores, ElementsAre(0, 50, 0, 15, 35));
    EXPECT_EQ(judge_fractions("1 1 0 1 1").score, 0);
    EXPECT_EQ(judge_fractions("1 0 1 1 1").score, 70);
}

TEST(Fractions, EachAggregationCombinesThemInItsOwnWay) {
    EXPECT_EQ(judge_fractions("1 1 1 0.5 0.2").score, 30 + 14);
    EXPECT_EQ(judge_fractions("1 1 1 0.5 0.2", olympiad_task(Aggregation::product)).score, 30 + 7);
    EXPECT_EQ(judge_fractions("1 0 1 TLE 0.5", olympiad_task(Aggregation::sum)).score, 15 + 35);
}

TEST(Fractions, ASharedTestCaseIsComparedWithTheThresholdOfEachSubtask) {
    Problem problem = olympiad_task(Aggregation::threshold);
    problem.groups[2].threshold = 1;
    EXPECT_TRUE(judge_fractions("1 30 0.5 70 2", problem).is_fully_accepted());
    const Judgement between = judge_fractions("1 1 50 1 1", problem);
    EXPECT_EQ(between.score, 70);
    EXPECT_FALSE(between.is_fully_accepted());
    EXPECT_EQ(judge_fractions("1 1 1 71 1", problem).verdict, Verdict::WA);
    EXPECT_EQ(judge_fractions("1 0 1 1 1", problem).score, 70);
}

TEST(Fractions, APartlyRightOutputIsNotFullyAccepted) {
    const Judgement judgement = judge_fractions("1 1 1 0.9 0.4");
    EXPECT_EQ(judgement.verdict, Verdict::AC);
    EXPECT_EQ(judgement.partial_case, 4);
    EXPECT_THAT(judgement.message, HasSubstr("only 40% of the points"));
    EXPECT_TRUE(judge_fractions("1 1.0 1e0 0.9999999999999 1.0000001").is_fully_accepted());
}

TEST(Fractions, ANumberOutsideZeroToOneIsAJudgingError) {
    for (const std::string number : {"1.5", "-0.1", "nan", "inf", "full"}) {
        const Judgement judgement = judge_fractions("1 1 1 1 " + number);
        EXPECT_EQ(judgement.verdict, Verdict::JE) << number;
        EXPECT_FALSE(judgement.score);
    }
}

TEST(Fractions, AFailedSampleSubtaskCostsNoPoints) {
    const Judgement judgement = judge_fractions("0 1 1 1 1");
    EXPECT_EQ(judgement.score, 100);
    EXPECT_EQ(judgement.verdict, Verdict::WA);
}

TEST(Fractions, ATestCaseIsSkippedOnlyWhenAllItsSubtasksHaveFailed) {
    const Problem problem = olympiad_task();
    SkipTracker tracker(problem, false);
    tracker.record_failure(1);
    EXPECT_TRUE(tracker.is_needed(2));
    tracker.record_failure(2);
    EXPECT_FALSE(tracker.is_needed(3));
    EXPECT_FALSE(tracker.is_needed(4));
}

RC_GTEST_PROP(Fractions, SkippingChangesNeitherScoresNorVerdicts, ()) {
    const Problem problem = olympiad_task(*rc::gen::element(Aggregation::min, Aggregation::product, Aggregation::sum));
    const auto words = *rc::gen::container<Strings>(5, rc::gen::element<std::string>("1", "0.5", "0", "TLE"));
    const TestResults all = fraction_results(problem, join(words, " "));
    const Judgement skipping = make_judgement(problem, all, false);
    const Judgement complete = make_judgement(problem, all, true);
    RC_ASSERT(skipping.group_scores == complete.group_scores);
    for (const std::size_t subtask : {small_subtask, large_subtask})
        RC_ASSERT(skipping.group_results[subtask].verdict == complete.group_results[subtask].verdict);
}

TEST(Fractions, ADeclaredVerdictIsThatOfTheSubtasksFirstFailure) {
    const auto unmet = [](const std::string& words, const Expectation& expected) {
        return check_jury_expectations(olympiad_task(), {expected}, judge_fractions(words));
    };
    const Expectation slow{.subtask = large_subtask, .subtask_verdicts = Verdicts{Verdict::TLE}};
    EXPECT_THAT(unmet("1 0 1 TLE 0", slow), IsEmpty());
    EXPECT_THAT(unmet("1 1 1 0 TLE", slow),
                ElementsAre(HasSubstr("subtask large it must get TLE, but gets WA on secret/3")));
    const Expectation correct{.subtask = small_subtask, .subtask_verdicts = Verdicts{Verdict::AC}};
    EXPECT_THAT(unmet("0 1 1 0 0", correct), IsEmpty());
    EXPECT_THAT(unmet("1 1 0.5 1 1", correct), ElementsAre(HasSubstr("but gets a part of the points")));
    const Expectation partial{.is_partial = true, .subtask = small_subtask};
    EXPECT_THAT(unmet("1 1 0.5 1 1", partial), IsEmpty());
    EXPECT_THAT(unmet("1 1 1 1 1", partial), ElementsAre(HasSubstr("but gets AC")));
    EXPECT_THAT(unmet("1 0.5 0 1 1", partial), ElementsAre(HasSubstr("but gets WA")));
    EXPECT_THAT(unmet("1 1 1 1 0.5", {.permitted = Verdicts{Verdict::AC}}), ElementsAre(HasSubstr("all the points")));
}

}  // namespace
}  // namespace xorjudge::testing
