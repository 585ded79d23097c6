// `judge contest backup` copies a contest's database.
#include "cli/context.hpp"
#include "contest/storage/backup.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::cli {

Subcommand contest_backup_command() {
    const auto paths = std::make_shared<std::pair<std::string, std::string>>();
    const auto back_up = [paths](const CommonOptions& common) {
        const auto& [folder, file] = *paths;
        require_contest_folder(folder);
        if (!contest::has_database(folder)) throw UsageError(folder + " has never been served, so it has no data yet");
        contest::write_backup(folder, file, common.force);
        print(common.json ? dump_json({{"file", file}}) + "\n" : printable_line("Wrote " + file) + "\n");
        return ExitCode::ok;
    };
    return {.name = "contest backup",
            .summary = "Copy a contest's database, even while it is being served",
            .options = {{"DIR", &paths->first, "The contest's folder", "DIR", true},
                        {"FILE", &paths->second, "The backup file to create", {}, true}},
            .run = back_up,
            .common_options = with_json | with_force};
}

}  // namespace xorjudge::cli
