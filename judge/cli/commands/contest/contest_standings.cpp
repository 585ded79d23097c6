// `judge contest standings` prints the scoreboard of a contest or of an event feed.
#include <unistd.h>
#include <algorithm>
#include "cli/context.hpp"
#include "contest/clics/feed_reader.hpp"
#include "contest/clics/objects.hpp"
#include "contest/export/scoreboard_report.hpp"
#include "contest/export/snapshot.hpp"
#include "contest/model/groups.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::cli {
namespace {

struct StandingsOptions {
    std::string source;
    std::string group;
    bool is_public = false;
    bool csv = false;
};

contest::ScoreboardInput load_scoreboard_input(const fs::path& source, bool is_public) {
    const bool is_folder = fs::is_directory(source);
    const fs::path feed = is_folder ? source / "event-feed.ndjson" : source;
    if (is_folder && (contest::has_database(source) || !fs::exists(feed))) {
        require_contest_folder(source);
        const contest::ContestState state = contest::read_snapshot(source, false).state;
        return contest::scoreboard_input(state, !is_public, state.last_event_at);
    }
    if (!fs::is_regular_file(feed))
        throw UsageError("there is no contest folder or event feed '" + source.string() + "'");
    contest::ScoreboardInput input = contest::read_feed(feed);
    return is_public && !input.phases.thawed ? contest::with_frozen_attempts(std::move(input)) : input;
}

ExitCode show_standings(const CommonOptions& common, const StandingsOptions& options) {
    contest::ScoreboardInput input = load_scoreboard_input(options.source, options.is_public);
    if (!options.group.empty()) input = contest::only_group(input, options.group);
    const auto is_unfrozen = [&](const contest::Attempt& attempt) {
        return attempt.time >= input.rules.freezes_at && attempt.outcome != contest::Attempt::Outcome::pending;
    };
    const bool shows_frozen_verdicts = std::ranges::any_of(input.attempts, is_unfrozen);
    if (common.json) {
        print(contest::clics_scoreboard_text(input) + "\n");
    } else if (options.csv) {
        print(contest::scoreboard_csv(input));
    } else {
        print(contest::scoreboard_text(input, shows_frozen_verdicts, report::Style::detect(STDOUT_FILENO)));
    }
    return ExitCode::ok;
}

}  // namespace

Subcommand contest_standings_command() {
    const auto options = std::make_shared<StandingsOptions>();
    return {.name = "contest standings",
            .summary = "Print the scoreboard of a contest or of a CLICS event feed",
            .options = {{"SOURCE", &options->source, "A contest's folder, or an event feed", "FILE", true},
                        {"--public", &options->is_public, "Hide the verdicts that are frozen"},
                        {"--group", &options->group, "Rank only the teams of this group", "NAME"},
                        {"--csv", &options->csv, "Print CSV, for a spreadsheet"}},
            .run = [options](const CommonOptions& common) { return show_standings(common, *options); }};
}

}  // namespace xorjudge::cli
