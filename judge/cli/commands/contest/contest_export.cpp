#include "contest/export/contest_export.hpp"

#include <fmt/core.h>

#include "base/output_files.hpp"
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
    OutputFolder output(out, {"contest export", common.force});
    if (output.earlier_files().empty()) output.require_new();
    const contest::Sheet sheet = contest::export_contest(options.folder, settings_for(common), output, options.jury);
    Words parts{"event-feed.ndjson", "results.csv", "scoreboard.json", "site"};
    if (options.jury) parts.emplace_back("sources");
    std::string note;
    if (!options.jury) {
        const bool hides = sheet.phases.is_frozen() || !sheet.phases.started;
        note = fmt::format("It leaves out the teams' sources{}; --jury puts everything in.\n",
                           hides ? ", and what the public may not see yet" : "");
    }
    print(common.json
              ? dumped({{"folder", out.string()}, {"public", !options.jury}, {"frozen", sheet.phases.is_frozen()}}) +
                    "\n"
              : fmt::format("Wrote {} in {}\n{}", join(parts, ", "), printable_line(out.string()), note));
    return Exit::ok;
}

}  // namespace

Subcommand contest_export_command() {
    const auto options = std::make_shared<ArchiveOptions>();
    return writing_files({"contest export",
                          "Contests",
                          "Write a contest's event feed, results and a static site",
                          {{"DIR", &options->folder, "The contest's folder", "DIR", true},
                           {"-o,--out", &options->out, "Where to write them (default: DIR/export)", "DIR"},
                           {"--jury", &options->jury, "With the teams' sources, frozen verdicts and private messages"}},
                          [options](const CommonOptions& common) { return archive_contest(common, *options); },
                          false});
}

}  // namespace xorjudge
