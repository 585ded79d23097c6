#include "contest/model/scoreboard.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace xorjudge::contest {
namespace {

// So that 0.1 + 0.2 ties with 0.3.
double round_score(double score) {
    return std::round(score * 1e6) / 1e6;
}

void compute_totals(ScoreboardRow& standing, const Rules& rules) {
    standing.score = 0;
    standing.penalty = standing.last_improvement = {};
    for (const ScoreboardCell& cell : standing.cells) {
        if (cell.score == 0) continue;
        standing.score = round_score(standing.score + cell.score);
        standing.last_improvement = std::max(standing.last_improvement, cell.time);
        if (!rules.scoring) standing.penalty += cell.time + rules.penalty * (cell.attempts - 1);
    }
}

auto rank_key(const ScoreboardRow& standing, const Rules& rules) {
    return std::tuple(-standing.score, standing.penalty, rules.scoring ? Minutes{} : standing.last_improvement);
}

auto scoreboard_order(const ScoreboardInput& input) {
    return [&input](const ScoreboardRow& row, const ScoreboardRow& other) {
        const auto key = [&](const ScoreboardRow& standing) {
            const Contestant& team = input.teams[standing.team];
            return std::tuple(rank_key(standing, input.rules), std::string_view(team.name), std::string_view(team.id));
        };
        return key(row) < key(other);
    };
}

double with_best_subtasks(Subtasks& best, const Attempt& attempt) {
    for (const auto& [name, score] : attempt.subtasks) best[name] = std::max(best[name], score);
    double sum = 0;
    for (const auto& [name, score] : best) sum += score;
    return round_score(std::max(sum, attempt.score));
}

}  // namespace

std::vector<ScoreboardRow> rank_teams(const ScoreboardInput& input) {
    using enum Attempt::Outcome;
    std::vector<ScoreboardRow> rows(input.teams.size(), {.cells = std::vector<ScoreboardCell>(input.problems.size())});
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : input.attempts) {
        if (attempt.time >= Millis::zero() && attempt.time < input.rules.duration) attempts.push_back(&attempt);
    }
    std::ranges::stable_sort(attempts, {}, &Attempt::time);

    std::vector<bool> may_be_taken(input.problems.size());
    std::map<std::pair<const ScoreboardCell*, std::string_view>, Subtasks> best;
    for (const Attempt* attempt : attempts) {
        ScoreboardRow& row = rows[attempt->team];
        ScoreboardCell& cell = row.cells[attempt->problem];
        if (cell.solved && !input.rules.scoring) continue;
        if (attempt->outcome == pending) {
            ++cell.pending;
            may_be_taken[attempt->problem] = true;
            continue;
        }
        ++cell.judged;
        cell.attempts += attempt->outcome == no_penalty ? 0 : 1;
        if (attempt->outcome == solved && !cell.solved) {
            cell.solved = true;
            cell.is_first = !may_be_taken[attempt->problem];
            may_be_taken[attempt->problem] = true;
        }
        const double score = input.rules.scoring ? with_best_subtasks(best[{&cell, attempt->subtasks_digest}], *attempt)
                             : cell.solved       ? 1
                                                 : 0;
        if (score <= cell.score) continue;
        cell.time = std::chrono::floor<Minutes>(attempt->time);
        row.gains.emplace_back(cell.time, score - cell.score);
        cell.score = score;
    }

    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].team = i;
        compute_totals(rows[i], input.rules);
    }
    std::ranges::sort(rows, scoreboard_order(input));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool ties = i > 0 && rank_key(rows[i], input.rules) == rank_key(rows[i - 1], input.rules);
        rows[i].rank = ties ? rows[i - 1].rank : i + 1;
    }
    return rows;
}

ScoreboardInput frozen(ScoreboardInput input) {
    for (Attempt& attempt : input.attempts) {
        if (input.rules.freezes_at && attempt.time >= *input.rules.freezes_at)
            attempt = {attempt.team, attempt.problem, attempt.time};
    }
    return input;
}

std::vector<ResolverStep> resolver_steps(const ScoreboardInput& input) {
    std::vector<ScoreboardRow> truth = rank_teams(input);
    std::ranges::sort(truth, {}, &ScoreboardRow::team);
    std::vector<ScoreboardRow> rows = rank_teams(frozen(input));
    std::vector<ResolverStep> steps;
    for (auto end = rows.end(); end != rows.begin();) {
        const auto row = end - 1;
        const std::vector<ScoreboardCell>& wanted = truth[row->team].cells;
        const auto [shown, hidden] =
            std::ranges::mismatch(row->cells, wanted, {}, &ScoreboardCell::pending, &ScoreboardCell::pending);
        if (hidden == wanted.end()) {
            --end;
            continue;
        }
        *shown = *hidden;
        compute_totals(*row, input.rules);
        const auto place = std::upper_bound(rows.begin(), row, *row, scoreboard_order(input));
        steps.push_back({static_cast<std::size_t>(hidden - wanted.begin()),
                         static_cast<std::size_t>(row - rows.begin()), static_cast<std::size_t>(place - rows.begin()),
                         *row});
        std::rotate(place, row, end);
    }
    return steps;
}

}  // namespace xorjudge::contest
