#include "contest/server/page_scoreboard.hpp"

#include "contest/clics/json_object.hpp"
#include "contest/clics/objects.hpp"
#include "contest/model/groups.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t charted_teams = 8;

// To keep a large scoreboard small, the page gets a cell as [attempts, pending, score, minute, mark], or as 0 if it is
// empty.
Json page_cell_json(const ScoreboardCell& cell, bool has_all_points) {
    if (cell.attempts + cell.pending == 0 && cell.score == 0) return 0;
    const int mark = cell.is_first ? 2 : cell.solved || has_all_points ? 1 : 0;
    return Json::array({cell.attempts, cell.pending, cell.score, cell.time.count(), mark});
}

Json ranked_row_json(const ScoreboardInput& input, const ScoreboardRow& row) {
    Json json = page_row_json(input, row);
    json["rank"] = row.rank;
    return json;
}

}  // namespace

Json page_row_json(const ScoreboardInput& input, const ScoreboardRow& ranked_row) {
    const TeamInfo& team = input.teams[ranked_row.team];
    Json row = json_object({}, 10);
    row["id"] = team.id;
    row["name"] = team.name;
    row["organization"] = team.organization;
    if (!team.groups.empty()) row["groups"] = team.groups;
    if (is_guest(input.rules, team)) row["guest"] = true;
    row["score"] = ranked_row.score;
    row["penalty"] = ranked_row.penalty / Minutes(1);
    row["last"] = input.rules.ranking->sort_key(ranked_row).tie_breaker.count();
    Json& cells = row["cells"] = Json::array();
    for (std::size_t i = 0; i < ranked_row.cells.size(); ++i) {
        const ScoreboardCell& cell = ranked_row.cells[i];
        const bool has_all_points =
            input.rules.ranking->adds_best_subtasks && input.problems[i].is_full_score(cell.score);
        cells.push_back(page_cell_json(cell, has_all_points));
    }
    for (const auto& [time, gain] : ranked_row.gains) row["gains"].push_back({time.count(), gain});
    return row;
}

void keep_charted_gains(const ScoreboardInput& input, std::vector<ScoreboardRow>& rows) {
    std::map<std::string, std::size_t> seen;  // By group.
    for (std::size_t place = 0; place < rows.size(); ++place) {
        bool is_charted = place < charted_teams;
        for (const std::string& group : input.teams[rows[place].team].groups)
            is_charted |= ++seen[group] <= charted_teams;
        if (!is_charted) rows[place].gains = {};
    }
}

Json page_heading_json(const ScoreboardInput& input) {
    Json scoreboard{{"scoring", input.rules.ranking->shows_scores},
                    {"frozen", input.phases.is_frozen()},
                    {"groups", group_names(input.teams)}};
    Json& problems = scoreboard["problems"] = Json::array();
    for (const ContestProblem& problem : input.problems)
        problems.push_back(
            {{"id", problem.id}, {"label", problem.label}, {"name", problem.name}, {"rgb", problem.rgb}});
    return scoreboard;
}

Json page_scoreboard_json(const ScoreboardInput& input) {
    std::vector<ScoreboardRow> ranked = rank_teams(input);
    keep_charted_gains(input, ranked);
    Json scoreboard = page_heading_json(input);
    Json& rows = scoreboard["rows"] = Json::array();
    for (const ScoreboardRow& row : ranked) rows.push_back(ranked_row_json(input, row));
    return scoreboard;
}

Json resolver_json(const ScoreboardInput& input) {
    Json scoreboard = page_scoreboard_json(with_frozen_attempts(input));
    Json& steps = scoreboard["steps"] = Json::array();
    for (auto& [problem, from, to, row] : resolver_steps(input)) {
        row.gains.clear();
        steps.push_back({{"problem", problem}, {"from", from}, {"to", to}, {"row", ranked_row_json(input, row)}});
    }
    scoreboard["awards"] = clics_awards(input);
    return scoreboard;
}

}  // namespace xorjudge::contest
