#include "contest/model/scoreboard.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace xorjudge::contest {
namespace {

// So that 0.1 + 0.2 ties with 0.3.
double settled(double score) {
    return std::round(score * 1e6) / 1e6;
}

void add_up(Standing& standing, const Rules& rules) {
    standing.score = 0;
    standing.penalty = standing.last = {};
    for (const Tally& tally : standing.tallies) {
        if (tally.score == 0) continue;
        standing.score = settled(standing.score + tally.score);
        standing.last = std::max(standing.last, tally.time);
        if (!rules.scoring) standing.penalty += tally.time + rules.penalty * (tally.tries - 1);
    }
}

auto merit_of(const Standing& standing, const Rules& rules) {
    return std::tuple(-standing.score, standing.penalty, rules.scoring ? Minutes{} : standing.last);
}

auto order_on(const Sheet& sheet) {
    return [&sheet](const Standing& one, const Standing& other) {
        const auto key = [&](const Standing& standing) {
            const Contestant& team = sheet.teams[standing.team];
            return std::tuple(merit_of(standing, sheet.rules), std::string_view(team.name), std::string_view(team.id));
        };
        return key(one) < key(other);
    };
}

double with_best_subtasks(Subtasks& best, const Attempt& attempt) {
    for (const auto& [name, score] : attempt.subtasks) best[name] = std::max(best[name], score);
    double sum = 0;
    for (const auto& [name, score] : best) sum += score;
    return settled(std::max(sum, attempt.score));
}

}  // namespace

std::vector<Standing> standings_of(const Sheet& sheet) {
    using enum Attempt::Outcome;
    std::vector<Standing> rows(sheet.teams.size(), {.tallies = std::vector<Tally>(sheet.tasks.size())});
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : sheet.attempts) {
        if (attempt.time >= Span::zero() && attempt.time < sheet.rules.duration) attempts.push_back(&attempt);
    }
    std::ranges::stable_sort(attempts, {}, &Attempt::time);

    std::vector<bool> may_be_taken(sheet.tasks.size());
    std::map<std::pair<const Tally*, std::string_view>, Subtasks> best;
    for (const Attempt* attempt : attempts) {
        Standing& row = rows[attempt->team];
        Tally& tally = row.tallies[attempt->task];
        if (tally.solved && !sheet.rules.scoring) continue;
        if (attempt->outcome == pending) {
            ++tally.pending;
            may_be_taken[attempt->task] = true;
            continue;
        }
        ++tally.judged;
        tally.tries += attempt->outcome == free ? 0 : 1;
        if (attempt->outcome == solved && !tally.solved) {
            tally.solved = true;
            tally.is_first = !may_be_taken[attempt->task];
            may_be_taken[attempt->task] = true;
        }
        const double score = sheet.rules.scoring ? with_best_subtasks(best[{&tally, attempt->layout}], *attempt)
                             : tally.solved      ? 1
                                                 : 0;
        if (score <= tally.score) continue;
        tally.time = std::chrono::floor<Minutes>(attempt->time);
        row.gains.emplace_back(tally.time, score - tally.score);
        tally.score = score;
    }

    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].team = i;
        add_up(rows[i], sheet.rules);
    }
    std::ranges::sort(rows, order_on(sheet));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool ties = i > 0 && merit_of(rows[i], sheet.rules) == merit_of(rows[i - 1], sheet.rules);
        rows[i].rank = ties ? rows[i - 1].rank : i + 1;
    }
    return rows;
}

Sheet frozen(Sheet sheet) {
    for (Attempt& attempt : sheet.attempts) {
        if (sheet.rules.freezes_at && attempt.time >= *sheet.rules.freezes_at)
            attempt = {attempt.team, attempt.task, attempt.time};
    }
    return sheet;
}

std::vector<Revelation> reveal(const Sheet& sheet) {
    std::vector<Standing> truth = standings_of(sheet);
    std::ranges::sort(truth, {}, &Standing::team);
    std::vector<Standing> rows = standings_of(frozen(sheet));
    std::vector<Revelation> steps;
    for (auto end = rows.end(); end != rows.begin();) {
        const auto row = end - 1;
        const std::vector<Tally>& wanted = truth[row->team].tallies;
        const auto [shown, hidden] = std::ranges::mismatch(row->tallies, wanted, {}, &Tally::pending, &Tally::pending);
        if (hidden == wanted.end()) {
            --end;
            continue;
        }
        *shown = *hidden;
        add_up(*row, sheet.rules);
        const auto place = std::upper_bound(rows.begin(), row, *row, order_on(sheet));
        steps.push_back({static_cast<std::size_t>(hidden - wanted.begin()),
                         static_cast<std::size_t>(row - rows.begin()), static_cast<std::size_t>(place - rows.begin()),
                         *row});
        std::rotate(place, row, end);
    }
    return steps;
}

}  // namespace xorjudge::contest
