// `judge contest export` writes a contest as files that need no server.
#include "contest/export/contest_export.hpp"

#include <fmt/core.h>

#include "cli/context.hpp"

namespace xorjudge::cli {
namespace {

struct ContestExportOptions {
    std::string folder;
    std::string out;
    bool jury = false;
};

ExitCode run_contest_export(const CommonOptions& common, const ContestExportOptions& options) {
    require_contest_folder(options.folder);
    const fs::path out = options.out.empty() ? fs::path(options.folder) / "export" : fs::path(options.out);
    OutputFolder output(out, {"contest export", common.force});
    if (output.earlier_files().empty()) output.require_new();
    const contest::ScoreboardInput input =
        contest::export_contest(options.folder, load_engine_settings(common), output, options.jury);
    Strings parts{"event-feed.ndjson", "results.csv", "scoreboard.json", "site"};
    if (options.jury) parts.emplace_back("sources");
    std::string note;
    if (!options.jury) {
        const bool hides = input.phases.is_frozen() || !input.phases.started;
        note = fmt::format("The export leaves out the source code{}. Add --jury to export everything.\n",
                           hides ? ", and what the public may not see yet" : "");
    }
    print(common.json
              ? dump_json({{"folder", out.string()}, {"public", !options.jury}, {"frozen", input.phases.is_frozen()}}) +
                    "\n"
              : fmt::format("Wrote {} in {}\n{}", join(parts, ", "), printable_line(out.string()), note));
    return ExitCode::ok;
}

}  // namespace

Subcommand contest_export_command() {
    const auto options = std::make_shared<ContestExportOptions>();
    return {.name = "contest export",
            .summary = "Write a contest's event feed, results and a static web site",
            .options = {{"DIR", &options->folder, "The contest's folder", "DIR", true},
                        {"-o,--out", &options->out, "Where to write them (default: export/ in the contest)", "DIR"},
                        {"--jury", &options->jury, "Include source code, frozen verdicts and private clarifications"}},
            .run = [options](const CommonOptions& common) { return run_contest_export(common, *options); },
            .common_options = with_json | with_force | with_root};
}

}  // namespace xorjudge::cli
