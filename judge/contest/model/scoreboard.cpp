// The part of the scoreboard and of the resolver that is the same for every ranking.
#include "contest/model/scoreboard.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "contest/model/groups.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

void compute_totals(ScoreboardRow& row, const Rules& rules) {
    row.score = 0;
    row.penalty = row.last_improvement = {};
    for (const ScoreboardCell& cell : row.cells) {
        if (cell.score == 0) continue;
        row.score = round_score(row.score + cell.score);
        row.last_improvement = std::max(row.last_improvement, cell.time);
        row.penalty += rules.ranking->penalty(cell, rules);
    }
}

auto scoreboard_order(const ScoreboardInput& input) {
    return [&input](const ScoreboardRow& left, const ScoreboardRow& right) {
        const auto left_key = input.rules.ranking->sort_key(left);
        const auto right_key = input.rules.ranking->sort_key(right);
        if (left_key != right_key) return left_key < right_key;
        const TeamInfo& first = input.teams[left.team];
        const TeamInfo& second = input.teams[right.team];
        return first.name != second.name ? natural_less(first.name, second.name) : first.id < second.id;
    };
}

void set_ranks(std::vector<ScoreboardRow>& rows, const Rules& rules) {
    const auto sort_key = rules.ranking->sort_key;
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i].rank = i > 0 && sort_key(rows[i]) == sort_key(rows[i - 1]) ? rows[i - 1].rank : i + 1;
}

// Returns a row for each team, in the order of the teams, with its cells and gains only.
std::vector<ScoreboardRow> fill_cells(const ScoreboardInput& input) {
    using enum Attempt::Outcome;
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : input.attempts) {
        if (attempt.time >= Millis::zero() && attempt.time < input.rules.duration) attempts.push_back(&attempt);
    }
    if (!std::ranges::is_sorted(attempts, {}, &Attempt::time)) std::ranges::stable_sort(attempts, {}, &Attempt::time);

    std::vector<ScoreboardRow> rows(input.teams.size(), {.cells = std::vector<ScoreboardCell>(input.problems.size())});
    std::vector<bool> may_be_solved(input.problems.size());
    std::vector<bool> is_guest_team;
    is_guest_team.reserve(input.teams.size());
    for (const TeamInfo& team : input.teams) is_guest_team.push_back(is_guest(input.rules, team));
    const AttemptScorer score_after = input.rules.ranking->make_scorer(input);
    for (const Attempt* attempt : attempts) {
        ScoreboardRow& row = rows[attempt->team];
        ScoreboardCell& cell = row.cells[attempt->problem];
        if (cell.solved && input.rules.ranking->stops_at_first_solve) continue;
        const bool can_be_first = !is_guest_team[attempt->team];
        if (attempt->outcome == pending) {
            ++cell.pending;
            if (can_be_first) may_be_solved[attempt->problem] = true;
            continue;
        }
        if (attempt->outcome != score_only) ++cell.judged;
        if (attempt->outcome == solved || attempt->outcome == penalised) ++cell.attempts;
        if (attempt->outcome == solved && !cell.solved) {
            cell.solved = true;
            cell.is_first = can_be_first && !may_be_solved[attempt->problem];
            if (can_be_first) may_be_solved[attempt->problem] = true;
        }
        const double score = score_after(*attempt);
        if (score <= cell.score) continue;
        cell.time = std::chrono::floor<Minutes>(attempt->time);
        row.gains.emplace_back(cell.time, score - cell.score);
        cell.score = score;
    }
    return rows;
}

}  // namespace

double round_score(double score) {
    return std::round(score * 1e6) / 1e6;
}

double add_best_subtasks(SubtaskScores& best, const SubtaskScores& scores) {
    for (const auto& [name, score] : scores) best[name] = std::max(best[name], score);
    double sum = 0;
    for (const auto& [name, score] : best) sum += score;
    return round_score(sum);
}

std::vector<ScoreboardRow> rank_teams(const ScoreboardInput& input) {
    std::vector<ScoreboardRow> rows = fill_cells(input);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].team = i;
        compute_totals(rows[i], input.rules);
    }
    std::ranges::sort(rows, scoreboard_order(input));
    set_ranks(rows, input.rules);
    return rows;
}

std::vector<ScoreboardRow> rank_among(const ScoreboardInput& input, const std::vector<ScoreboardRow>& rows,
                                      const std::function<bool(const TeamInfo&)>& is_included) {
    std::vector<ScoreboardRow> included;
    for (const ScoreboardRow& row : rows) {
        if (is_included(input.teams[row.team])) included.push_back(row);
    }
    set_ranks(included, input.rules);
    return included;
}

ScoreboardInput with_frozen_attempts(ScoreboardInput input) {
    for (Attempt& attempt : input.attempts) {
        if (input.rules.freezes_at && attempt.time >= *input.rules.freezes_at)
            attempt = {.team = attempt.team, .problem = attempt.problem, .time = attempt.time};
    }
    return input;
}

std::vector<ResolverStep> resolver_steps(const ScoreboardInput& input) {
    const std::vector<ScoreboardRow> final_rows = fill_cells(input);
    std::vector<ScoreboardRow> rows = rank_teams(with_frozen_attempts(input));
    std::vector<ResolverStep> steps;
    for (auto end = rows.end(); end != rows.begin();) {
        const auto row = end - 1;
        const std::vector<ScoreboardCell>& final_cells = final_rows[row->team].cells;
        const auto [shown, hidden] =
            std::ranges::mismatch(row->cells, final_cells, {}, &ScoreboardCell::pending, &ScoreboardCell::pending);
        if (hidden == final_cells.end()) {
            --end;
            continue;
        }
        *shown = *hidden;
        compute_totals(*row, input.rules);
        const auto place = std::upper_bound(rows.begin(), row, *row, scoreboard_order(input));
        steps.push_back({.problem = static_cast<std::size_t>(hidden - final_cells.begin()),
                         .from = static_cast<std::size_t>(row - rows.begin()),
                         .to = static_cast<std::size_t>(place - rows.begin()),
                         .after = *row});
        std::rotate(place, row, end);
    }
    return steps;
}

}  // namespace xorjudge::contest
