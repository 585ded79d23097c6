// ICPC rules. Teams are ordered by the number of problems solved, then by penalty, then by the minute of the last
// solve. A solved problem's penalty is the minute of its first accepted attempt, plus a fixed time for each rejection
// before it.
#include <fmt/core.h>

#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

AttemptScorer make_icpc_scorer(const ScoreboardInput&) {
    return [](const Attempt& attempt) { return attempt.outcome == Attempt::Outcome::solved ? 1 : 0; };
}

Millis icpc_penalty(const ScoreboardCell& cell, const Rules& rules) {
    return cell.time + rules.penalty * (cell.attempts - 1);
}

Strings icpc_totals(const ScoreboardRow& row) {
    return {std::to_string(static_cast<int>(row.score)), std::to_string(row.penalty / Minutes(1))};
}

std::string icpc_cell_text(const ScoreboardCell& cell) {
    if (!cell.solved) return fmt::format("-{}", cell.attempts);
    return fmt::format("+{} {}", cell.attempts > 1 ? std::to_string(cell.attempts - 1) : "", cell.time.count());
}

}  // namespace

Ranking icpc_ranking() {
    return {
        .name = "icpc",
        .title = "ICPC",
        .freezes_by_default = true,
        .stops_at_first_solve = true,
        .make_scorer = make_icpc_scorer,
        .penalty = icpc_penalty,
        .sort_key =
            [](const ScoreboardRow& row) {
                return SortKey{-row.score, row.penalty, row.last_improvement};
            },
        .total_headings = {"solved", "penalty"},
        .totals = icpc_totals,
        .cell_text = icpc_cell_text,
        .legend = "+2 41 means solved at minute 41 after two rejections. -3 means three rejections.",
        .csv_heading = "minute",
        .csv_value = [](const ScoreboardCell& cell) { return cell.solved ? std::to_string(cell.time.count()) : ""; }};
}

}  // namespace xorjudge::contest
