#include "web/contest_export.hpp"

#include <fmt/core.h>

#include "cli/context.hpp"

namespace xorjudge {
namespace {

struct ArchiveOptions {
    std::string folder;
    std::string out;
    bool jury = false;
};

Exit archive_contest(const CommonOptions& common, const ArchiveOptions& options) {
    require_contest(options.folder);
    const fs::path out = options.out.empty() ? fs::path(options.folder) / "export" : fs::path(options.out);
    const Words parts{"event-feed.ndjson", "results.csv", "scoreboard.json", "site", "sources"};
    require_writable(out / parts.front());
    const Words present = entry_names(open_file(out).get());
    if (!present.empty() && present != parts)
        throw UsageError(
            fmt::format("{} holds something other than an export; choose another folder with --out", out.string()));
    const TemporaryFolder draft(out);
    const contest::Sheet sheet =
        contest::export_contest(options.folder, settings_for(common), draft.path(), options.jury);
    for (const std::string& part : parts) {
        fs::remove_all(out / part);
        fs::rename(draft.path() / part, out / part);
    }
    const bool hides = !options.jury && (sheet.phases.is_frozen() || !sheet.phases.started);
    print(
        common.json
            ? dumped({{"folder", out.string()}, {"public", !options.jury}, {"frozen", sheet.phases.is_frozen()}}) + "\n"
            : fmt::format("Wrote {} in {}\n{}", join(parts, ", "), printable_line(out.string()),
                          hides ? "It leaves out what the public may not see yet; --jury puts everything in.\n" : ""));
    return Exit::ok;
}

}  // namespace

Subcommand contest_export_command() {
    const auto options = std::make_shared<ArchiveOptions>();
    return {"contest export",
            "Contests",
            "Write a contest's event feed, results, sources and a static site",
            {{"DIR", &options->folder, "The contest's folder", "DIR", true},
             {"-o,--out", &options->out, "Where to write them (default: DIR/export)", "DIR"},
             {"--jury", &options->jury, "With frozen verdicts and private messages"}},
            [options](const CommonOptions& common) { return archive_contest(common, *options); },
            false};
}

}  // namespace xorjudge
