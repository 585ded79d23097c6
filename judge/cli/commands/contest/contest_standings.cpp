#include <unistd.h>
#include <algorithm>
#include "cli/context.hpp"
#include "contest/clics/objects.hpp"
#include "contest/server/service/shared_contest.hpp"
#include "contest/export/scoreboard_report.hpp"

namespace xorjudge {
namespace {

struct StandingsOptions {
    std::string source;
    bool is_public = false;
    bool csv = false;
};

contest::Sheet sheet_in(const fs::path& source, bool is_public) {
    const bool is_folder = fs::is_directory(source);
    const fs::path feed = is_folder ? source / "event-feed.ndjson" : source;
    if (is_folder && (contest::has_database(source) || !fs::exists(feed))) {
        require_contest(source);
        const contest::History history = contest::read_snapshot(source, false).history;
        return contest::sheet_of(history, !is_public, history.latest);
    }
    if (!fs::is_regular_file(feed))
        throw UsageError("there is no contest's folder or event feed '" + source.string() + "'");
    contest::Sheet sheet = contest::read_feed(feed);
    return is_public && !sheet.phases.thawed ? frozen(std::move(sheet)) : sheet;
}

Exit show_standings(const CommonOptions& common, const StandingsOptions& options) {
    const contest::Sheet sheet = sheet_in(options.source, options.is_public);
    const auto is_unfrozen = [&](const contest::Attempt& one) {
        return one.time >= sheet.rules.freezes_at && one.outcome != contest::Attempt::Outcome::pending;
    };
    print(common.json ? dumped(scoreboard_object(sheet)) + "\n"
          : options.csv
              ? standings_csv(sheet)
              : standings_text(sheet, std::ranges::any_of(sheet.attempts, is_unfrozen), Style::of(STDOUT_FILENO)));
    return Exit::ok;
}

}  // namespace

Subcommand contest_standings_command() {
    const auto options = std::make_shared<StandingsOptions>();
    return {"contest standings",
            "Contests",
            "Print the standings of a contest, or of any CLICS event feed",
            {{"SOURCE", &options->source, "A contest's folder, or an event feed", "FILE", true},
             {"--public", &options->is_public, "Leave out the verdicts that are frozen"},
             {"--csv", &options->csv, "Print them for a spreadsheet"}},
            [options](const CommonOptions& common) { return show_standings(common, *options); },
            false};
}

}  // namespace xorjudge
