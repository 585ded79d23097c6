#include "contest/export/scoreboard_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/model/groups.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "contest/server/page_scoreboard.hpp"
#include "report/csv.hpp"
#include "report/html.hpp"

namespace xorjudge::contest {
namespace {

// A ranking gives each number with all its digits, as a CSV file needs them.
std::string shortened_number(const std::string& text) {
    const std::optional<double> number = parse_decimal(text);
    return number && has_substring(text, ".") ? report::format_score(*number) : text;
}

// "?1" at the end means one pending attempt.
std::string scoreboard_cell_text(const ScoreboardCell& cell, const Ranking& ranking) {
    const bool shows_pending = cell.pending > 0 && !(cell.solved && ranking.stops_at_first_solve);
    return (cell.attempts > 0 || cell.score > 0 ? shortened_number(ranking.cell_text(cell)) : "") +
           (shows_pending ? fmt::format("?{}", cell.pending) : "");
}

std::string contest_status_text(const ScoreboardInput& input, bool shows_frozen_verdicts) {
    const Rules& rules = input.rules;
    if (rules.is_course()) return "marks at " + format_readable_time(input.as_of, rules.zone);
    if (!rules.start) return "no start time is set";
    std::string text = format_readable_time(*rules.start, rules.zone) + " to " +
                       format_readable_time(*rules.start + rules.duration, rules.zone);
    if (input.phases.finalized && (shows_frozen_verdicts || !input.phases.is_frozen())) text += "; final";
    if (!input.phases.is_frozen()) return text;
    return text + (shows_frozen_verdicts ? "; this shows verdicts that are frozen for the public" : "; frozen");
}

}  // namespace

std::string scoreboard_text(const ScoreboardInput& input, bool shows_frozen_verdicts, const report::Style& style) {
    const Ranking& ranking = *input.rules.ranking;
    std::vector<Strings> table{ranking.total_headings};
    table.front().insert(table.front().begin(), {"rank", input.rules.team_noun()});
    for (const ContestProblem& problem : input.problems) table.front().push_back(printable_line(problem.label));
    for (const ScoreboardRow& row : rank_teams(input)) {
        Strings& texts = table.emplace_back(ranking.totals(row));
        for (std::string& total : texts) total = shortened_number(total);
        texts.insert(texts.begin(), {std::to_string(row.rank), printable_line(input.teams[row.team].name)});
        for (const ScoreboardCell& cell : row.cells) texts.push_back(scoreboard_cell_text(cell, ranking));
    }
    std::vector<std::size_t> widths(table.front().size());
    for (const Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::clamp<std::size_t>(display_width(row[i]), widths[i], 40);
    }
    std::string text =
        fmt::format("{} {}\n", style.paint(report::Colour::bold, printable_line(input.rules.name)),
                    style.paint(report::Colour::dim, "· " + contest_status_text(input, shows_frozen_verdicts)));
    for (Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) row[i] = fit_to_width(row[i], widths[i]);
        const std::string line(trimmed(join(row, "  ")));
        text += (&row == &table.front() ? style.paint(report::Colour::dim, line) : line) + "\n";
    }
    return text + style.paint(report::Colour::dim, trimmed(ranking.legend + " ?1 means one unknown verdict.")) + "\n";
}

std::string scoreboard_csv(const ScoreboardInput& input) {
    const Ranking& ranking = *input.rules.ranking;
    Strings headings = ranking.total_headings;
    headings.insert(headings.begin(), {"rank", "team", "name", "organization"});
    for (const ContestProblem& problem : input.problems) {
        for (const std::string& column : Strings{ranking.csv_heading, "tries", "pending"})
            headings.push_back(problem.label + " " + column);
    }
    const bool has_groups = !group_names(input.teams).empty();
    if (has_groups) headings.emplace_back("groups");
    std::string text = std::string(byte_order_mark) + report::csv_line(headings);
    for (const ScoreboardRow& row : rank_teams(input)) {
        const TeamInfo& team = input.teams[row.team];
        Strings line = ranking.totals(row);
        line.insert(line.begin(), {std::to_string(row.rank), team.id, team.name, team.organization});
        for (const ScoreboardCell& cell : row.cells)
            line.insert(line.end(),
                        {ranking.csv_value(cell), std::to_string(cell.attempts), std::to_string(cell.pending)});
        if (has_groups) line.push_back(join(team.groups, "; "));
        text += report::csv_line(line);
    }
    return text;
}

std::string scoreboard_page(const ScoreboardInput& input, const std::map<std::string, std::string>& links,
                            bool shows_frozen_verdicts) {
    const Rules& rules = input.rules;
    const bool has_all_verdicts = shows_frozen_verdicts || !input.phases.is_frozen();
    const bool can_resolve = input.phases.ended && rules.freezes_at && has_all_verdicts;
    const bool is_running = input.phases.started && !input.phases.ended;
    const Millis elapsed = is_running ? input.as_of - *input.phases.started : rules.duration;
    const Json data{{"name", rules.name},
                    {"status", contest_status_text(input, shows_frozen_verdicts)},
                    {"elapsed", elapsed / Minutes(1)},
                    {"board", page_scoreboard_json(input)},
                    {"resolution", can_resolve ? resolver_json(input) : Json()},
                    {"links", links}};
    // The data stands in a <script> element, which only a "<" could end.
    const std::string text = replace_all(dump_json(data), "<", "\\u003c");
    return report::render_html("exported_site", {{"title", rules.name}, {"data", text}});
}

std::string password_slips_page(const std::string& contest, const AccountConfigs& accounts,
                                const std::string& fingerprint) {
    Json page{{"title", contest}, {"fingerprint", fingerprint}};
    for (const auto& [account, password, team, position] : accounts)
        page[account.team.empty() ? "others" : "teams"].push_back(
            {{"heading", account.team.empty() ? "Do not hand out: " + account.type : team.name},
             {"seat", team.seat.empty() ? Json(false) : Json(team.seat)},
             {"username", account.username},
             {"password", password}});
    return report::render_html("password_slips", page);
}

}  // namespace xorjudge::contest
