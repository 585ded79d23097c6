#include "contest/judging/subtask_results.hpp"

#include <cmath>

#include "problem/scoring/scoring.hpp"

namespace xorjudge::contest {
namespace {

SubtaskResult group_result(const Problem& problem, const Judgement& judgement, std::size_t index) {
    const TestGroup& group = problem.groups[index];
    SubtaskResult result{.name = group.name, .score = judgement.group_scores[index], .max_score = group.max_score};
    if (!problem.scores_by_fractions) return result;
    const GroupResult& combined = judgement.group_results[index];
    result.verdict = combined.verdict;
    result.is_partial = combined.verdict == Verdict::AC && combined.fraction < 1;
    if (combined.deciding_case) result.message = judgement.cases[*combined.deciding_case].value().team_message;
    return result;
}

SubtaskResult output_result(const Problem& problem, const TestCase& test, const std::optional<TestResult>& judged) {
    SubtaskResult result{.name = test.output_name};
    const double max_score = max_test_score(problem, test);
    if (std::isfinite(max_score)) result.max_score = max_score;
    if (!judged) return result;
    result.score = judged->score;
    result.verdict = judged->verdict;
    result.is_partial = judged->verdict == Verdict::AC && result.score < result.max_score.value_or(0) - 1e-6;
    result.message = judged->team_message;
    return result;
}

}  // namespace

std::vector<SubtaskResult> subtask_results(const Problem& problem, const Judgement& judgement) {
    if (!judgement.score) return {};
    std::vector<std::size_t> groups = subtask_groups(problem);
    if (groups.empty() && is_output_only(problem)) groups = {secret_group};
    const auto is_divided = [&](std::size_t group) {
        return is_output_only(problem) && problem.groups[group].aggregation == Aggregation::sum;
    };
    std::map<std::size_t, std::vector<SubtaskResult>> outputs_by_group;
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        const TestCase& test = problem.cases[i];
        if (is_divided(test.group))
            outputs_by_group[test.group].push_back(output_result(problem, test, judgement.cases[i]));
    }
    std::vector<SubtaskResult> results;
    for (const std::size_t group : groups) {
        const std::vector<SubtaskResult>& outputs = outputs_by_group[group];
        results.insert(results.end(), outputs.begin(), outputs.end());
        if (!is_divided(group)) results.push_back(group_result(problem, judgement, group));
    }
    double sum = 0;
    for (const SubtaskResult& result : results) sum += result.score;
    // A legacy grader may give less for the whole than for its parts.
    if (!(std::abs(sum - std::max(*judgement.score, 0.0)) <= 1e-6)) results.clear();
    return results;
}

Json subtask_result_to_json(const SubtaskResult& result) {
    Json json{{"name", result.name}, {"score", result.score}, {"max_score", or_null(result.max_score)}};
    if (!result.verdict) return json;
    json["verdict"] = to_string(*result.verdict);
    json["partial"] = result.is_partial;
    json["message"] = printable(truncate_text(result.message, 200));
    return json;
}

}  // namespace xorjudge::contest
