#include "contest/export/scoreboard_report.hpp"

#include <fmt/core.h>

#include "contest/model/ranking/ranking.hpp"

#include <algorithm>

#include "report/csv.hpp"
#include "report/html.hpp"

namespace xorjudge::contest {
namespace {

// "+2 41" is solved at minute 41 after two rejections, "-3" is three rejections, and "?1" is one try pending.
std::string scoreboard_cell_text(const ScoreboardCell& cell, bool scoring) {
    std::string pending = cell.pending > 0 ? fmt::format("?{}", cell.pending) : "";
    if (cell.attempts == 0) return pending;
    if (scoring) return report::format_score(cell.score) + pending;
    if (!cell.solved) return fmt::format("-{}{}", cell.attempts, pending);
    return fmt::format("+{} {}", cell.attempts > 1 ? std::to_string(cell.attempts - 1) : "", cell.time.count());
}

Strings row_totals(const ScoreboardRow& standing, bool scoring) {
    return scoring ? Strings{report::format_score(standing.score)}
                   : Strings{report::format_score(standing.score), std::to_string(standing.penalty / Minutes(1))};
}

Strings total_headings(bool scoring) {
    return scoring ? Strings{"score"} : Strings{"solved", "penalty"};
}

std::string contest_status_text(const ScoreboardInput& input, bool shows_frozen_verdicts) {
    const Phases& phases = input.phases;
    const std::string freeze = !phases.is_frozen()     ? ""
                               : shows_frozen_verdicts ? "; this shows verdicts that are frozen for the public"
                                                       : "; frozen";
    if (!input.rules.start) return "no start is set";
    return fmt::format("{} to {}{}{}", format_readable_time(*input.rules.start, input.rules.zone),
                       format_readable_time(*input.rules.start + input.rules.duration, input.rules.zone),
                       phases.finalized && (shows_frozen_verdicts || !phases.is_frozen()) ? "; final" : "", freeze);
}

}  // namespace

std::string scoreboard_text(const ScoreboardInput& input, bool shows_frozen_verdicts, const report::Style& style) {
    const bool scoring = input.rules.ranking->shows_scores;
    std::vector<Strings> table{total_headings(scoring)};
    table.front().insert(table.front().begin(), {"rank", "team"});
    for (const ContestProblem& problem : input.problems) table.front().push_back(printable_line(problem.label));
    for (const ScoreboardRow& standing : rank_teams(input)) {
        Strings& row = table.emplace_back(row_totals(standing, scoring));
        row.insert(row.begin(), {std::to_string(standing.rank), printable_line(input.teams[standing.team].name)});
        for (const ScoreboardCell& cell : standing.cells) row.push_back(scoreboard_cell_text(cell, scoring));
    }
    std::vector<std::size_t> widths(table.front().size());
    for (const Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::clamp<std::size_t>(report::display_width(row[i]), widths[i], 40);
    }
    std::string text =
        fmt::format("{} {}\n", style.paint(report::Colour::bold, printable_line(input.rules.name)),
                    style.paint(report::Colour::dim, "· " + contest_status_text(input, shows_frozen_verdicts)));
    for (Strings& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) row[i] = report::fit_to_width(row[i], widths[i]);
        const std::string line(trimmed(join(row, "  ")));
        text += (&row == &table.front() ? style.paint(report::Colour::dim, line) : line) + "\n";
    }
    return text;
}

std::string scoreboard_csv(const ScoreboardInput& input) {
    const bool scoring = input.rules.ranking->shows_scores;
    Strings headings = total_headings(scoring);
    headings.insert(headings.begin(), {"rank", "team", "name", "organization"});
    for (const ContestProblem& problem : input.problems)
        headings.insert(headings.end(), {problem.label + (scoring ? " score" : " minute"), problem.label + " tries",
                                         problem.label + " pending"});
    std::string text = std::string(byte_order_mark) + report::csv_line(headings);
    for (const ScoreboardRow& standing : rank_teams(input)) {
        const Contestant& team = input.teams[standing.team];
        Strings row = row_totals(standing, scoring);
        row.insert(row.begin(), {std::to_string(standing.rank), team.id, team.name, team.organization});
        for (const ScoreboardCell& cell : standing.cells) {
            row.insert(row.end(), {scoring       ? report::format_score(cell.score)
                                   : cell.solved ? std::to_string(cell.time.count())
                                                 : "",
                                   std::to_string(cell.attempts), std::to_string(cell.pending)});
        }
        text += report::csv_line(row);
    }
    return text;
}

std::string scoreboard_page(const ScoreboardInput& input, const std::map<std::string, std::string>& links,
                            bool shows_frozen_verdicts) {
    const bool scoring = input.rules.ranking->shows_scores;
    std::string list;
    std::string table = "<tr><th>rank<th>team<th class=number>" + join(total_headings(scoring), "<th class=number>");
    for (const ContestProblem& problem : input.problems) {
        const std::string name = escape_html(problem.name.empty() ? problem.id : problem.name);
        list += fmt::format("<b>{}</b> {}<br>", escape_html(problem.label),
                            links.contains(problem.id)
                                ? fmt::format(R"(<a href="{}">{}</a>)", escape_html(links.at(problem.id)), name)
                                : name);
        table += "<th class=number>" + escape_html(problem.label);
    }
    for (const ScoreboardRow& standing : rank_teams(input)) {
        const Contestant& team = input.teams[standing.team];
        table += fmt::format("\n<tr><td class=number>{}<td>{} <small>{}</small><td class=number>{}", standing.rank,
                             escape_html(team.name), escape_html(team.organization),
                             join(row_totals(standing, scoring), "<td class=number>"));
        for (const ScoreboardCell& cell : standing.cells) {
            const std::string text = scoreboard_cell_text(cell, scoring);
            table += text.empty() ? "<td>"
                                  : fmt::format(R"(<td class=number><span class="badge {}">{}{}</span>)",
                                                cell.solved                          ? "AC"
                                                : cell.pending > 0 || cell.score > 0 ? "warning"
                                                                                     : "WA",
                                                cell.is_first ? "★ " : "", text);
        }
    }
    return report::report_page(
        input.rules.name,
        fmt::format("<p class=dim>{}<p>{}<div class=wide><table>{}</table></div><p class=dim>{}★ was first, and ?1 is "
                    "a try whose verdict is not known.\n",
                    escape_html(contest_status_text(input, shows_frozen_verdicts)), list, table,
                    scoring ? "" : "+2 41 is solved at minute 41 after two rejections, -3 is three rejections, "));
}

std::string password_slips_page(const std::string& contest, const std::vector<AccountConfig>& account_configs,
                                const std::string& fingerprint) {
    std::array<std::string, 2> slips;
    for (const auto& [account, password, team, position] : account_configs) {
        slips.at(account.team.empty() ? 1 : 0) += fmt::format(
            "<section><small>{}</small><h3>{}</h3>Username <code>{}</code><br>Password <code>{}</code>"
            "<p><small>The server's SHA-256 fingerprint</small><samp>{}</samp></p></section>\n",
            escape_html(contest), escape_html(account.team.empty() ? "Not for teams: " + account.type : team.name),
            escape_html(account.username), escape_html(password), escape_html(fingerprint));
    }
    return report::report_page(contest,
                               fmt::format("<div class=slips>{}</div><div class=slips>{}</div>\n", slips[0], slips[1]));
}

}  // namespace xorjudge::contest
