#include "web/contest_export.hpp"

#include <fmt/core.h>

#include "contest/clics.hpp"
#include "report/contest_report.hpp"
#include "report/csv.hpp"
#include "web/statement_page.hpp"

namespace xorjudge::contest {
namespace {

void put_at(const fs::path& file, const Content& content) {
    fs::create_directories(file.parent_path());
    content.write_to(open_file(file, O_WRONLY | O_CREAT | O_TRUNC).get());
}

void export_sources(const fs::path& folder, const History& history, const Viewer& viewer, const fs::path& out) {
    std::string index = std::string(byte_order_mark) + csv_line({"submission", "team", "name", "problem", "language",
                                                                 "contest time", "verdict", "folder"});
    fs::create_directory(out);
    fs::permissions(out, fs::perms::owner_all);
    std::optional<Ledger> ledger;
    for (const Submission& one : history.submissions) {
        if (!ledger) ledger.emplace(folder);
        const fs::path place = fs::path(one.team) / fmt::format("{}-{}", one.id, one.task);
        for (const File& file : ledger->files_of(one.id)) put_at(out / place / file.name, file.content);
        const bool shows_verdict = one.result && sight_of(history, one, viewer) == Sight::verdict;
        index += csv_line({std::to_string(one.id), one.team, history.teams.at(one.team).name, one.task, one.language,
                           span_text(history.contest_time(one.time, one.team)),
                           shows_verdict ? std::string(name_of(one.result->verdict)) : "", place});
    }
    put_at(out / "submissions.csv", Content::of(index));
}

// Returns the page that each problem starts at, by its id.
std::map<std::string, std::string> export_statements(const fs::path& folder, const EngineSettings& settings,
                                                     const Sheet& sheet, const fs::path& site) {
    std::map<std::string, std::string> pages;
    for (const Task& task : sheet.tasks) {
        Problem problem =
            read_package(package_of({task, {folder / "problems.yaml"}}, folder, settings), settings.opening());
        if (task.time_limit > Span::zero()) problem.limits.time = task.time_limit;
        if (!task.name.empty()) problem.title = task.name;
        const Papers papers = papers_of(problem);
        const fs::path place = fs::path("problems") / task.id;
        for (const File& file : papers.downloads) put_at(site / place / "files" / file.name, file.content);
        for (const File& file : papers.figures) put_at(site / place / file.name, file.content);
        if (find_file(papers.downloads, "statement.pdf") != nullptr) pages[task.id] = place / "files/statement.pdf";
        if (papers.statement.empty()) continue;
        std::string links;
        for (const File& file : papers.downloads)
            links += is_identifier(file.name) ? fmt::format("\n\n[`{0}`](files/{0})", file.name) : "";
        pages[task.id] = place / "index.html";
        put_at(site / pages[task.id], Content::of(statement_page(problem.title, papers.statement + links, "./")));
    }
    return pages;
}

}  // namespace

Sheet export_contest(const fs::path& folder, const EngineSettings& settings, const fs::path& out, bool for_jury) {
    const auto [history, feed] = read_snapshot(folder, true);
    const Viewer viewer = for_jury ? the_jury() : Viewer{};
    Sheet sheet = sheet_of(history, for_jury, feed.changes(for_jury).last);
    Feed::Cursor cursor;
    put_at(out / "event-feed.ndjson", Content::of(feed.read(cursor, viewer, SIZE_MAX)));
    put_at(out / "scoreboard.json", Content::of(dumped(scoreboard_object(sheet)) + "\n"));
    put_at(out / "results.csv", Content::of(standings_csv(sheet)));
    export_sources(folder, history, viewer, out / "sources");
    const auto pages = export_statements(folder, settings, sheet, out / "site");
    put_at(out / "site/index.html", Content::of(standings_page(sheet, pages, for_jury)));
    return sheet;
}

}  // namespace xorjudge::contest
