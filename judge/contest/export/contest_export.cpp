#include "contest/export/contest_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/clics/objects.hpp"
#include "contest/export/problem_pages.hpp"
#include "contest/export/scoreboard_report.hpp"
#include "contest/export/snapshot.hpp"
#include "contest/storage/event_store.hpp"
#include "report/csv.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* source_index = "sources/submissions.csv";

void export_sources(const fs::path& folder, const ContestState& state, OutputFolder& out) {
    std::string index =
        std::string(byte_order_mark) +
        report::csv_line({"submission", "team", "name", "problem", "language", "contest time", "verdict", "folder"});
    fs::permissions(out.draft_path(source_index).parent_path(), fs::perms::owner_all);
    std::optional<EventStore> store;
    for (const Submission& submission : state.submissions) {
        if (!store) store.emplace(folder);
        const fs::path subfolder = fs::path(submission.team) / fmt::format("{}-{}", submission.id, submission.problem);
        for (const File& file : store->read_sources(submission.id))
            out.add("sources" / subfolder / file.name, file.content);
        const bool shows_verdict =
            submission.result && submission_visibility(state, submission, jury_viewer()) == Visibility::with_verdict;
        index += report::csv_line({std::to_string(submission.id), submission.team, state.teams.at(submission.team).name,
                                   submission.problem, submission.language,
                                   format_clics_duration(state.contest_time(submission.time, submission.team)),
                                   shows_verdict ? std::string(to_string(submission.result->verdict)) : "", subfolder});
    }
    out.add(source_index, Content::from_string(index));
}

// With the jury's runs, a feed may be too large for memory.
void export_feed(const fs::path& folder, const Feed& feed, const Viewer& viewer, OutputFolder& out) {
    std::optional<EventStore> store;
    if (has_database(folder)) store.emplace(folder);
    const Feed::ReportReader read_report = store ? store->report_reader() : nullptr;
    replace_file(
        out.draft_path("event-feed.ndjson"),
        [&](int file) {
            Feed::Cursor cursor;
            for (std::string lines; !(lines = feed.read(cursor, viewer, mib(1).count, read_report)).empty();)
                write_all(file, lines);
        },
        0666);
}

// An earlier export whose list of files is lost may have been for the jury. So a public export removes every file from
// the folders that could hold secrets.
Strings outdated_files(const OutputFolder& out, bool for_jury) {
    Strings names = out.earlier_files();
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

ScoreboardInput export_contest(const fs::path& folder, const engine::EngineSettings& settings, OutputFolder& out,
                               bool for_jury) {
    const Strings outdated = outdated_files(out, for_jury);
    out.require_replaceable(outdated);
    out.remove(outdated);
    const auto [state, feed] = read_snapshot(folder, true);
    if (state.rules.is_course()) require_loaded_course(state, read_contest_config(folder));
    const Viewer viewer = for_jury ? jury_viewer() : Viewer{};
    ScoreboardInput input = scoreboard_input(state, for_jury, feed.changes(for_jury).last);
    export_feed(folder, feed, viewer, out);
    out.add("scoreboard.json", Content::from_string(clics_scoreboard_text(input) + "\n"));
    out.add("results.csv", Content::from_string(scoreboard_csv(input)));
    if (for_jury) export_sources(folder, state, out);
    const auto pages = export_problem_pages(folder, settings, input.problems, state.languages, out);
    out.add("site/index.html", Content::from_string(scoreboard_page(input, pages, for_jury)));
    for (const std::string name : {"exported.js", "exported.css"})
        out.add("site/" + name, Content::from_file(settings.bundled_folder / "web" / name));
    out.commit();
    return input;
}

}  // namespace xorjudge::contest
