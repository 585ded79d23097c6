// Scoring, expectations, time limits and constants.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "problem/scoring/scoring.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using enum Verdict;

// One sample, then three cases in each of: a (pass-fail), b (sum), c (min, requires a), d (pass-fail, requires sample).
Problem scored_problem() {
    Problem problem{.is_scored = true,
                    .groups = {{"sample"},
                               {"secret", Aggregation::sum, 100},
                               {"secret/a", Aggregation::pass_fail, 20, {}, 3},
                               {"secret/b", Aggregation::sum, 10, {}, 3},
                               {"secret/c", Aggregation::min, 30, {2}, 3},
                               {"secret/d", Aggregation::pass_fail, 40, {0}, 3}}};
    problem.cases.push_back({.name = "sample/1", .kind = TestKind::sample});
    for (std::size_t i = 0; i < 12; ++i)
        problem.cases.push_back(
            {.name = problem.groups[2 + i / 3].name + "/" + std::to_string(i % 3), .group = 2 + i / 3});
    return problem;
}

// One letter a case: a for AC, w for WA, t for TLE, m for MLE, j for JE. Spaces are ignored.
TestResults make_results(const Problem& problem, const std::string& letters) {
    TestResults results;
    for (const char letter : replace_all(letters, " ", "")) {
        TestResult result{letter == 'a' ? AC : letter == 'w' ? WA : letter == 't' ? TLE : letter == 'm' ? MLE : JE};
        apply_score(problem, problem.cases[results.size()], {}, result);
        results.emplace_back(result);
    }
    return results;
}

Judgement judged(const std::string& letters, bool all = true) {
    return make_judgement(scored_problem(), make_results(scored_problem(), letters), all);
}

TEST(Scoring, EachGroupFollowsItsAggregationAndItsRequirements) {
    EXPECT_EQ(judged("a aaa aaa aaa aaa").score, 100);
    EXPECT_THAT(judged("a aaa wwa aat aaa").group_scores, ElementsAre(0, 63.333333333, 20, 3.333333333, 0, 40));
    EXPECT_EQ(judged("a awa aaa aaa aaa").score, 50);
    EXPECT_EQ(judged("w aaa aaa aaa aaa").score, 60);
    EXPECT_EQ(judged("a aaa ata waa aaa").verdict, TLE);
}

TEST(Scoring, AJudgeErrorOnACaseThatCountsLeavesNoScore) {
    EXPECT_EQ(judged("a waa aja aaa aaa").verdict, JE);
    EXPECT_EQ(judged("a waa aja aaa aaa").score, std::nullopt);
    EXPECT_EQ(judged("a waa aaa jjj aaa").score, 50);
}

TEST(Scoring, ExceedingTheMaximumIsJe) {
    Problem problem = scored_problem();
    problem.groups[secret_group].max_score = 99;
    EXPECT_EQ(make_judgement(problem, make_results(problem, "a aaa aaa aaa aaa"), false).verdict, JE);
}

RC_GTEST_PROP(Scoring, SkippingCasesInAnyOrderChangesNeitherVerdictNorScore, (bool scoring)) {
    Problem problem = scored_problem();
    problem.is_scored = scoring;
    for (TestGroup& group : problem.groups) group.required_groups.resize(scoring ? group.required_groups.size() : 0);
    const TestResults all =
        make_results(problem, *rc::gen::container<std::string>(13, rc::gen::elementOf(std::string("aaaaaawt"))));
    SkipTracker skip_tracker(problem, false);
    TestResults some(all.size());
    for (std::vector<std::size_t> left{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}; !left.empty();) {
        const std::size_t i = *rc::gen::elementOf(left);
        std::erase(left, i);
        if (!skip_tracker.is_needed(i)) continue;
        some[i] = all[i];
        if (all[i]->verdict != AC) skip_tracker.record_failure(i);
    }
    RC_ASSERT(make_judgement(problem, some, false).deciding_case == make_judgement(problem, all, true).deciding_case);
    RC_ASSERT(make_judgement(problem, some, false).score == make_judgement(problem, all, true).score);
}

TEST(Scoring, ScoreFilesFollowTheFormatsRules) {
    Problem problem = scored_problem();
    const auto score = [&](std::size_t index, const ScoreFiles& files, Verdict verdict = AC) {
        TestResult result{verdict};
        apply_score(problem, problem.cases[index], files, result);
        return result.verdict == JE ? -1 : result.score;
    };
    constexpr std::size_t in_min = 7;
    EXPECT_EQ(score(in_min, {"12.5\n"}), 12.5);
    EXPECT_EQ(score(in_min, {.multiplier = "0.5"}), 15);
    for (const char* bad : {"31", "-1", "nan", "", "1 2"}) EXPECT_EQ(score(in_min, {bad}), -1) << bad;
    EXPECT_EQ(score(in_min, {.multiplier = "1.1"}), -1);
    EXPECT_EQ(score(in_min, {"1", "1"}), -1);
    EXPECT_EQ(score(in_min, {"0"}, WA), -1);
    EXPECT_EQ(score(1, {"1"}), -1) << "in a pass-fail group";
    EXPECT_EQ(score(0, {"junk"}), 0) << "ignored on a sample";
    problem.groups[4].max_score.reset();
    EXPECT_EQ(score(in_min, {"1e6"}), 1e6);
    EXPECT_EQ(score(in_min, {}), -1);
    EXPECT_EQ(score(in_min, {.multiplier = "1"}), -1);
}

TEST(Expectations, ApplyToTheCasesThatTheyCover) {
    const auto unmet = [](const Expectation& expected) {
        return join(check_jury_expectations(scored_problem(), {expected}, judged("a aaa awm aaa aaa")), "; ");
    };
    EXPECT_EQ(unmet({.permitted = Verdicts{AC, WA, RTE}, .required = Verdicts{RTE}}), "");
    EXPECT_THAT(unmet({.permitted = Verdicts{AC, WA}}), HasSubstr("gets MLE on secret/b/2"));
    EXPECT_EQ(unmet({.cases = Glob("secret/{a, c}", {}), .permitted = Verdicts{AC}}), "");
    EXPECT_THAT(unmet({.cases = Glob("*/a", {}), .required = Verdicts{WA}}), HasSubstr("must get WA"));
    EXPECT_EQ(unmet({.score = std::pair{93.0, 94.0}}), "");
    EXPECT_THAT(unmet({.cases = Glob("secret/a", {}), .score = std::pair{0.0, 0.0}}), HasSubstr("scores 20"));
    EXPECT_THAT(unmet({.message = "cycle"}), HasSubstr("does not say 'cycle' on any test case"));
}

TEST(Glob, StarsStayInsideANameAndBracesNest) {
    EXPECT_TRUE(Glob("accepted/*.{py,c{,pp}}", {}).matches("accepted/a.cpp"));
    EXPECT_FALSE(Glob("*.py", {}).matches_path_or_parent("accepted/a.py"));
    EXPECT_TRUE(Glob("acc*", {}).matches_path_or_parent("accepted/a.py"));
    EXPECT_FALSE(Glob("accept", {}).matches_path_or_parent("accepted/a.py"));
    for (const std::string& bad : Strings{"a/**", "[ab]", "{a", "a}", join(Strings(30, "{a,b}"), "")})
        EXPECT_THROW(Glob(bad, {}), BadInput) << bad;
}

TEST(Timing, TheInferredLimitIsTheSmallestMultipleThatLeavesTheMargin) {
    EXPECT_EQ(infer_time_limit(0ms, {}), 1s);
    EXPECT_EQ(infer_time_limit(500ms, {}), 1s);
    EXPECT_EQ(infer_time_limit(501ms, {}), 2s);
    EXPECT_EQ(infer_time_limit(70ms, {.time_resolution = 100ms, .accepted_margin = 5}), 400ms);
}

TEST(Constants, OnlyDefinedOnesAreReplacedAndOnlyOnce) {
    const Constants constants{{"n", "{{m}}"}, {"m", "5"}, {"m.tex", "five"}};
    EXPECT_EQ(substitute_constants("{{{m}}} {{m.tex}} {{n}} {{x}} {{ m }} {{m", constants),
              "{5} five {{m}} {{x}} {{ m }} {{m");
}

}  // namespace
}  // namespace xorjudge::testing
