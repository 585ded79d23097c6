#include "contest/export/scoreboard_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "report/csv.hpp"
#include "report/html.hpp"

namespace xorjudge::contest {
namespace {

// "+2 41" is solved at minute 41 after two rejections, "-3" is three rejections, and "?1" is one try pending.
std::string tally_text(const Tally& tally, bool scoring) {
    std::string pending = tally.pending > 0 ? fmt::format("?{}", tally.pending) : "";
    if (tally.tries == 0) return pending;
    if (scoring) return points_text(tally.score) + pending;
    if (!tally.solved) return fmt::format("-{}{}", tally.tries, pending);
    return fmt::format("+{} {}", tally.tries > 1 ? std::to_string(tally.tries - 1) : "", tally.time.count());
}

Words totals_of(const Standing& standing, bool scoring) {
    return scoring ? Words{points_text(standing.score)}
                   : Words{points_text(standing.score), std::to_string(standing.penalty / Minutes(1))};
}

Words total_headings(bool scoring) {
    return scoring ? Words{"score"} : Words{"solved", "penalty"};
}

std::string status_of(const Sheet& sheet, bool is_whole) {
    const Phases& phases = sheet.phases;
    const std::string freeze = !phases.is_frozen() ? ""
                               : is_whole          ? "; this shows verdicts that are frozen for the public"
                                                   : "; frozen";
    if (!sheet.rules.start) return "no start is set";
    return fmt::format("{} to {}{}{}", readable_time(*sheet.rules.start, sheet.rules.zone),
                       readable_time(*sheet.rules.start + sheet.rules.duration, sheet.rules.zone),
                       phases.finalized && (is_whole || !phases.is_frozen()) ? "; final" : "", freeze);
}

}  // namespace

std::string standings_text(const Sheet& sheet, bool is_whole, const Style& style) {
    const bool scoring = sheet.rules.scoring;
    std::vector<Words> table{total_headings(scoring)};
    table.front().insert(table.front().begin(), {"rank", "team"});
    for (const Task& task : sheet.tasks) table.front().push_back(printable_line(task.label));
    for (const Standing& standing : standings_of(sheet)) {
        Words& row = table.emplace_back(totals_of(standing, scoring));
        row.insert(row.begin(), {std::to_string(standing.rank), printable_line(sheet.teams[standing.team].name)});
        for (const Tally& tally : standing.tallies) row.push_back(tally_text(tally, scoring));
    }
    std::vector<std::size_t> widths(table.front().size());
    for (const Words& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::clamp<std::size_t>(columns_of(row[i]), widths[i], 40);
    }
    std::string text = fmt::format("{} {}\n", style.paint(Colour::bold, printable_line(sheet.rules.name)),
                                   style.paint(Colour::dim, "· " + status_of(sheet, is_whole)));
    for (Words& row : table) {
        for (std::size_t i = 0; i < row.size(); ++i) row[i] = fitted(row[i], widths[i]);
        const std::string line(trimmed(join(row, "  ")));
        text += (&row == &table.front() ? style.paint(Colour::dim, line) : line) + "\n";
    }
    return text;
}

std::string standings_csv(const Sheet& sheet) {
    const bool scoring = sheet.rules.scoring;
    Words headings = total_headings(scoring);
    headings.insert(headings.begin(), {"rank", "team", "name", "organization"});
    for (const Task& task : sheet.tasks)
        headings.insert(headings.end(), {task.label + (scoring ? " score" : " minute"), task.label + " tries",
                                         task.label + " pending"});
    std::string text = std::string(byte_order_mark) + csv_line(headings);
    for (const Standing& standing : standings_of(sheet)) {
        const Contestant& team = sheet.teams[standing.team];
        Words row = totals_of(standing, scoring);
        row.insert(row.begin(), {std::to_string(standing.rank), team.id, team.name, team.organization});
        for (const Tally& tally : standing.tallies) {
            row.insert(row.end(), {scoring        ? points_text(tally.score)
                                   : tally.solved ? std::to_string(tally.time.count())
                                                  : "",
                                   std::to_string(tally.tries), std::to_string(tally.pending)});
        }
        text += csv_line(row);
    }
    return text;
}

std::string standings_page(const Sheet& sheet, const std::map<std::string, std::string>& links, bool is_whole) {
    const bool scoring = sheet.rules.scoring;
    std::string list;
    std::string table = "<tr><th>rank<th>team<th class=number>" + join(total_headings(scoring), "<th class=number>");
    for (const Task& task : sheet.tasks) {
        const std::string name = markup_text(task.name.empty() ? task.id : task.name);
        list += fmt::format("<b>{}</b> {}<br>", markup_text(task.label),
                            links.contains(task.id)
                                ? fmt::format(R"(<a href="{}">{}</a>)", markup_text(links.at(task.id)), name)
                                : name);
        table += "<th class=number>" + markup_text(task.label);
    }
    for (const Standing& standing : standings_of(sheet)) {
        const Contestant& team = sheet.teams[standing.team];
        table += fmt::format("\n<tr><td class=number>{}<td>{} <small>{}</small><td class=number>{}", standing.rank,
                             markup_text(team.name), markup_text(team.organization),
                             join(totals_of(standing, scoring), "<td class=number>"));
        for (const Tally& tally : standing.tallies) {
            const std::string text = tally_text(tally, scoring);
            table += text.empty() ? "<td>"
                                  : fmt::format(R"(<td class=number><span class="badge {}">{}{}</span>)",
                                                tally.solved                           ? "AC"
                                                : tally.pending > 0 || tally.score > 0 ? "warning"
                                                                                       : "WA",
                                                tally.is_first ? "★ " : "", text);
        }
    }
    return report_page(
        sheet.rules.name,
        fmt::format("<p class=dim>{}<p>{}<div class=wide><table>{}</table></div><p class=dim>{}★ was first, and ?1 is "
                    "a try whose verdict is not known.\n",
                    markup_text(status_of(sheet, is_whole)), list, table,
                    scoring ? "" : "+2 41 is solved at minute 41 after two rejections, -3 is three rejections, "));
}

std::string slips_page(const std::string& contest, const std::vector<Enrolment>& enrolments,
                       const std::string& fingerprint) {
    std::array<std::string, 2> slips;
    for (const auto& [account, password, team, position] : enrolments) {
        slips.at(account.team.empty() ? 1 : 0) += fmt::format(
            "<section><small>{}</small><h3>{}</h3>Username <code>{}</code><br>Password <code>{}</code>"
            "<p><small>The server's SHA-256 fingerprint</small><samp>{}</samp></p></section>\n",
            markup_text(contest), markup_text(account.team.empty() ? "Not for teams: " + account.type : team.name),
            markup_text(account.username), markup_text(password), markup_text(fingerprint));
    }
    return report_page(contest,
                       fmt::format("<div class=slips>{}</div><div class=slips>{}</div>\n", slips[0], slips[1]));
}

}  // namespace xorjudge::contest
