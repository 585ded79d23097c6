#include "contest/export/contest_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/clics/objects.hpp"
#include "contest/export/scoreboard_report.hpp"
#include "report/csv.hpp"
#include "report/statement_page.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* source_index = "sources/submissions.csv";

void export_sources(const fs::path& folder, const History& history, OutputFolder& out) {
    std::string index = std::string(byte_order_mark) + csv_line({"submission", "team", "name", "problem", "language",
                                                                 "contest time", "verdict", "folder"});
    fs::permissions(out.draft_of(source_index).parent_path(), fs::perms::owner_all);
    std::optional<Ledger> ledger;
    for (const Submission& one : history.submissions) {
        if (!ledger) ledger.emplace(folder);
        const fs::path place = fs::path(one.team) / fmt::format("{}-{}", one.id, one.task);
        for (const File& file : ledger->files_of(one.id)) out.add("sources" / place / file.name, file.content);
        const bool shows_verdict = one.result && sight_of(history, one, the_jury()) == Sight::verdict;
        index += csv_line({std::to_string(one.id), one.team, history.teams.at(one.team).name, one.task, one.language,
                           span_text(history.contest_time(one.time, one.team)),
                           shows_verdict ? std::string(name_of(one.result->verdict)) : "", place});
    }
    out.add(source_index, Content::of(index));
}

// Returns the page that each problem starts at, by its id.
std::map<std::string, std::string> export_statements(const fs::path& folder, const EngineSettings& settings,
                                                     const Sheet& sheet, OutputFolder& out) {
    const fs::path site = "site";
    std::map<std::string, std::string> pages;
    for (const Task& task : sheet.tasks) {
        Problem problem =
            read_package(package_of({task, {folder / "problems.yaml"}}, folder, settings), settings.opening());
        if (task.time_limit > Span::zero()) problem.limits.time = task.time_limit;
        if (!task.name.empty()) problem.title = task.name;
        const Papers papers = papers_of(problem);
        const fs::path place = fs::path("problems") / task.id;
        for (const File& file : papers.downloads) out.add(site / place / "files" / file.name, file.content);
        for (const File& file : papers.figures) out.add(site / place / file.name, file.content);
        if (find_file(papers.downloads, "statement.pdf") != nullptr) pages[task.id] = place / "files/statement.pdf";
        if (papers.statement.empty()) continue;
        std::string links;
        for (const File& file : papers.downloads)
            links += is_identifier(file.name) ? fmt::format("\n\n[`{0}`](files/{0})", file.name) : "";
        pages[task.id] = place / "index.html";
        out.add(site / pages[task.id], Content::of(statement_page(problem.title, papers.statement + links, "./")));
    }
    return pages;
}

// An export that has lost its list of files may have been the jury's, so a public one clears its secret parts whole.
Words outdated_files(const OutputFolder& out, bool for_jury) {
    Words names = out.earlier_files();
    if (for_jury) return names;
    const bool has_sources = !out.files_under(source_index).empty();
    const bool has_lost_list = names.empty() && !out.files_under("event-feed.ndjson").empty();
    if (has_sources) std::ranges::copy(out.files_under("sources"), std::back_inserter(names));
    if (has_lost_list) std::ranges::copy(out.files_under("site/problems"), std::back_inserter(names));
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

}  // namespace

Sheet export_contest(const fs::path& folder, const EngineSettings& settings, OutputFolder& out, bool for_jury) {
    const Words outdated = outdated_files(out, for_jury);
    out.require_replaceable(outdated);
    out.remove(outdated);
    const auto [history, feed] = read_snapshot(folder, true);
    const Viewer viewer = for_jury ? the_jury() : Viewer{};
    Sheet sheet = sheet_of(history, for_jury, feed.changes(for_jury).last);
    Feed::Cursor cursor;
    out.add("event-feed.ndjson", Content::of(feed.read(cursor, viewer, SIZE_MAX)));
    out.add("scoreboard.json", Content::of(dumped(scoreboard_object(sheet)) + "\n"));
    out.add("results.csv", Content::of(standings_csv(sheet)));
    if (for_jury) export_sources(folder, history, out);
    const auto pages = export_statements(folder, settings, sheet, out);
    out.add("site/index.html", Content::of(standings_page(sheet, pages, for_jury)));
    out.commit();
    return sheet;
}

}  // namespace xorjudge::contest
