#include "contest/judging/contest_score.hpp"

#include <cmath>

#include "problem/scoring/scoring.hpp"

namespace xorjudge::contest {

void add_score(const LoadedProblem& loaded, const Judgement& judgement, JudgingResult& result) {
    const Problem& problem = loaded.prepared.problem;
    const double max_score = loaded.info.max_score.value_or(0);
    const bool is_ac = judgement.verdict == Verdict::AC;
    const bool minimizes = problem.legacy_grading && problem.legacy_grading->minimizes;
    result.score = std::max(judgement.score.value_or(!problem.is_scored && is_ac ? max_score : 0), 0.0);
    result.is_partial = is_ac && !minimizes && result.score < max_score - 1e-6;
    if (!judgement.score) return;
    double sum = 0;
    for (const std::size_t group : subtask_groups(problem))
        sum += result.subtasks[problem.groups[group].name] = judgement.group_scores[group];
    // A legacy grader may give less for the whole than for its parts.
    if (!(std::abs(sum - result.score) <= 1e-6)) result.subtasks.clear();
}

}  // namespace xorjudge::contest
