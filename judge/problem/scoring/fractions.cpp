#include "problem/scoring/fractions.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/assertion.hpp"
#include "problem/default_checker.hpp"
#include "problem/scoring/scoring.hpp"

namespace xorjudge {
namespace {

// A checker that computes its fraction in floating point may miss 1 by this much.
constexpr double fraction_tolerance = 1e-9;
// It may exceed 1 by more, if it computes with `float`.
constexpr double highest_fraction = 1 + 1e-6;

// The largest number with which the test case passes some subtask, if all of its subtasks have a threshold.
std::optional<double> highest_threshold(const Problem& problem, const TestCase& test) {
    double highest = 0;
    for (const std::size_t index : groups_of(test)) {
        if (problem.groups[index].aggregation != Aggregation::threshold) return std::nullopt;
        highest = std::max(highest, problem.groups[index].threshold);
    }
    return highest;
}

// The share of its points that the test case earns in this group.
double earned_in(const TestGroup& group, const std::optional<TestResult>& result) {
    if (!result || result->verdict != Verdict::AC) return 0;
    if (group.aggregation == Aggregation::threshold) return result->checker_value <= group.threshold ? 1 : 0;
    return group.aggregation == Aggregation::pass_fail ? std::floor(result->fraction) : result->fraction;
}

GroupResult combine_fractions(const Problem& problem, const TestGroup& group, const std::vector<std::size_t>& members,
                              const TestResults& results) {
    GroupResult combined;
    double lowest = 1;
    long double product = 1;
    long double earned_points = 0;
    long double all_points = 0;
    for (const std::size_t index : members) {
        const double earned = earned_in(group, results[index]);
        if (results[index] && earned < lowest) {
            combined.verdict = results[index]->verdict;
            combined.deciding_case = index;
        }
        lowest = std::min(lowest, earned);
        product *= earned;
        const double points = problem.cases[index].points.value_or(1);
        earned_points += points * earned;
        all_points += points;
    }
    combined.fraction = lowest;
    if (group.aggregation == Aggregation::product) combined.fraction = static_cast<double>(product);
    if (group.aggregation == Aggregation::sum && all_points > 0)
        combined.fraction = static_cast<double>(earned_points / all_points);
    if (combined.fraction == 0 && combined.verdict == Verdict::AC) combined.verdict = Verdict::WA;
    return combined;
}

}  // namespace

void use_fraction_scoring(Problem& problem) {
    problem.is_scored = problem.scores_by_fractions = true;
    problem.groups = {{.name = "sample"}, {.name = "secret", .aggregation = Aggregation::sum, .max_score = 0.0}};
}

std::size_t add_subtask(Problem& problem, TestGroup subtask) {
    XORJUDGE_ASSERT(problem.scores_by_fractions && subtask.max_score && subtask.required_groups.empty());
    std::optional<double>& total = problem.groups[secret_group].max_score;
    total = round_score(total.value_or(0) + *subtask.max_score);
    problem.groups.push_back(std::move(subtask));
    return problem.groups.size() - 1;
}

void add_to_subtask(Problem& problem, TestCase& test, std::size_t subtask) {
    XORJUDGE_ASSERT(problem.scores_by_fractions && subtask > secret_group);
    if (is_in_group(test, subtask)) return;
    if (test.group > secret_group) {
        test.other_groups.push_back(subtask);
    } else {
        test.group = subtask;
    }
    ++problem.groups[subtask].case_count;
}

std::optional<std::string> apply_fraction(const Problem& problem, const TestCase& test,
                                          const std::optional<std::string>& number, TestResult& result) {
    if (result.verdict != Verdict::AC) return {};
    const std::optional<double> value = number ? parse_float(trimmed(*number)) : 1.0;
    const std::optional<double> threshold = highest_threshold(problem, test);
    if (!value || !(*value >= 0) || (!threshold && *value > highest_fraction))
        return fmt::format("gave the score '{}', not a number from 0 to 1", trimmed(*number).substr(0, 40));
    result.checker_value = *value;
    const std::string reason = truncate_text(replace_all(trimmed(result.judge_message), "\n", "; "), 1000);
    if (*value == 0) {
        result.verdict = Verdict::WA;
        result.message = reason.empty() ? "the checker gave the output no points" : reason;
    } else if (threshold && *value > *threshold) {
        result.verdict = Verdict::WA;
        result.message = fmt::format("the checker gave {}, which exceeds the threshold of {}", *value, *threshold);
    } else if (!threshold && *value < 1 - fraction_tolerance) {
        result.fraction = *value;
        result.checker_gave_score = true;
        result.message = fmt::format("the output earns only {:.9g}% of the points", 100 * *value);
        if (!reason.empty()) result.message += ": " + reason;
    }
    const double max_score = max_test_score(problem, test);
    if (result.verdict == Verdict::AC && std::isfinite(max_score)) result.score = max_score * result.fraction;
    return {};
}

void add_fraction_scores(const Problem& problem, Judgement& judgement) {
    std::vector<std::vector<std::size_t>> members(problem.groups.size());
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        for (const std::size_t group : groups_of(problem.cases[i])) members[group].push_back(i);
    }
    judgement.group_scores.resize(problem.groups.size());
    judgement.group_results.resize(problem.groups.size());
    long double total = 0;
    for (std::size_t g = secret_group + 1; g < problem.groups.size(); ++g) {
        const TestGroup& group = problem.groups[g];
        const GroupResult result = combine_fractions(problem, group, members[g], judgement.cases);
        const double max_score = group.max_score.value_or(0);
        judgement.group_results[g] = result;
        judgement.group_scores[g] = round_score(result.fraction * max_score);
        total += result.fraction * max_score;
        if (judgement.verdict == Verdict::AC && max_score > 0 && result.fraction < 1 && !judgement.partial_case)
            judgement.partial_case = result.deciding_case;
    }
    judgement.group_scores[secret_group] = round_score(total);
    if (judgement.verdict != Verdict::JE) judgement.score = judgement.group_scores[secret_group];
    if (judgement.partial_case) judgement.message = judgement.cases[*judgement.partial_case].value().message;
}

}  // namespace xorjudge
