// `judge contest restore` replaces a contest's database with a backup.

#include <fmt/core.h>

#include "cli/context.hpp"
#include "contest/storage/backup.hpp"

namespace xorjudge::cli {

Subcommand contest_restore_command() {
    const auto paths = std::make_shared<std::pair<std::string, std::string>>();
    const auto restore = [paths](const CommonOptions& common) {
        const auto& [folder, file] = *paths;
        require_contest_folder(folder);
        const contest::RestoreResult result = contest::restore_backup(folder, file, common.force);
        if (common.json) {
            const Json replaced = result.replaced.empty() ? Json() : Json(result.replaced.string());
            print(dump_json({{"submissions", result.submissions}, {"replaced", replaced}, {"undone", result.undone}}) +
                  "\n");
            return ExitCode::ok;
        }
        const auto local = [](contest::Time time) {
            return contest::format_readable_time(time, contest::host_time_zone());
        };
        std::string text = fmt::format("{} is now as it was at {}. Submissions in the backup: {}.\n", folder,
                                       local(result.latest), result.submissions);
        if (!result.replaced.empty())
            text += fmt::format("The database that was there is kept as {}.\n", result.replaced.string());
        if (!result.undone.empty())
            text += fmt::format("These later actions of the jury are undone: {}. The kept database's log has them.\n",
                                join(result.undone, ", "));
        if (result.stays_frozen) text += "The scoreboard was frozen after the backup, and stays frozen.\n";
        if (result.rules.start && !result.rules.is_course())
            text += "The contest's end is at " + local(*result.rules.start + result.rules.duration) + ".\n";
        text +=
            "Serve the contest again. Everyone must sign in again, and resend what they sent since then.\n"
            "If the jury has reset a password since then, the earlier password works again, so reset it again.\n";
        print(printable(text));
        return ExitCode::ok;
    };
    return {.name = "contest restore",
            .summary = "Restore a contest from a backup",
            .options = {{"DIR", &paths->first, "The contest's folder; its current database is kept too", "DIR", true},
                        {"FILE", &paths->second, "A file from `judge contest backup`", {}, true}},
            .run = restore,
            .common_options = with_json | with_force};
}

}  // namespace xorjudge::cli
