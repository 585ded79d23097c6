// IOI rules, in which only the total score orders teams. A problem gives either the sum of the team's best score on
// each subtask, or the score of its best whole submission.
#include <fmt/core.h>

#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

AttemptScorer make_ioi_scorer(const ScoreboardInput&) {
    using Key = std::tuple<std::size_t, std::size_t, std::string_view>;
    return [best_scores = std::map<Key, SubtaskScores>()](const Attempt& attempt) mutable {
        SubtaskScores& best = best_scores[{attempt.team, attempt.problem, attempt.subtasks_digest}];
        return std::max(add_best_subtasks(best, attempt.subtasks), round_score(attempt.score));
    };
}

std::string ioi_score_text(const auto& cell_or_row) {
    return fmt::format("{:.9g}", cell_or_row.score);
}

}  // namespace

Ranking ioi_ranking() {
    return {.name = "ioi",
            .title = "IOI",
            .shows_scores = true,
            .adds_best_subtasks = true,
            .make_scorer = make_ioi_scorer,
            .penalty = [](const ScoreboardCell&, const Rules&) { return Millis::zero(); },
            .sort_key = [](const ScoreboardRow& row) { return SortKey{-row.score}; },
            .total_headings = {"score"},
            .totals = [](const ScoreboardRow& row) { return Strings{ioi_score_text(row)}; },
            .cell_text = ioi_score_text,
            .csv_heading = "score",
            .csv_value = ioi_score_text};
}

Ranking ioi_best_submission_ranking() {
    Ranking ranking = ioi_ranking();
    ranking.name = "ioi-best-submission";
    ranking.title = "IOI best-submission";
    ranking.adds_best_subtasks = false;
    ranking.make_scorer = [](const ScoreboardInput&) -> AttemptScorer {
        return [](const Attempt& attempt) { return round_score(attempt.score); };
    };
    return ranking;
}

}  // namespace xorjudge::contest
