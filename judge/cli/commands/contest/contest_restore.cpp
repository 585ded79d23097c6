#include <fmt/core.h>

#include "cli/context.hpp"
#include "contest/storage/backup.hpp"

namespace xorjudge {

Subcommand contest_restore_command() {
    const auto paths = std::make_shared<std::pair<std::string, std::string>>();
    const auto restore = [paths](const CommonOptions& common) {
        const auto& [folder, file] = *paths;
        require_contest(folder);
        const contest::Restoration done = contest::restore_backup(folder, file, common.force);
        if (common.json) {
            const Json replaced = done.replaced.empty() ? Json() : Json(done.replaced.string());
            print(dumped({{"submissions", done.submissions}, {"replaced", replaced}, {"undone", done.undone}}) + "\n");
            return Exit::ok;
        }
        std::string text = fmt::format("{} is now as it was at {}. Submissions in the backup: {}.\n", folder,
                                       contest::readable_time(done.latest, contest::host_zone()), done.submissions);
        if (!done.replaced.empty())
            text += fmt::format("The database that was there is kept as {}.\n", done.replaced.string());
        if (!done.undone.empty())
            text += fmt::format("These later actions of the jury are undone: {}. The kept database's log has them.\n",
                                join(done.undone, ", "));
        if (done.stays_frozen) text += "The scoreboard was frozen after the backup, and stays frozen.\n";
        if (const auto& start = done.rules.start)
            text += fmt::format("The contest's end is at {}.\n",
                                contest::readable_time(*start + done.rules.duration, contest::host_zone()));
        text +=
            "Serve the contest again. Everyone must sign in again, and teams must send again what they sent since "
            "then.\n"
            "If the jury has reset a password since then, the earlier password works again, so reset it again.\n";
        print(printable(text));
        return Exit::ok;
    };
    return {.name = "contest restore",
            .group = "Contests",
            .summary = "Go on from a backup, and keep the database that it replaces",
            .options = {{"DIR", &paths->first, "The contest's folder", "DIR", true},
                        {"FILE", &paths->second, "A file from `judge contest backup`", {}, true}},
            .run = restore,
            .runs_programs = false,
            .writes_files = true};
}

}  // namespace xorjudge
