// The list of commands, and the options that they share.
#include <algorithm>

#include "base/errors.hpp"
#include "cli/build_options.hpp"
#include "cli/command.hpp"
#include "cli/override_options.hpp"

namespace xorjudge::cli {

// To add a command, declare its function here and put it into a group below.
Subcommand lesson_command(), list_command(), start_command(), show_command(), run_command(), watch_command(),
    hint_command(), solution_command(), stress_command(), progress_command(), bundle_command(), listen_command(),
    checker_command(), forget_command();
Subcommand add_test_command(), list_tests_command(), remove_test_command();
Subcommand new_command(), generate_command(), verify_command(), audit_command(), export_command(), booklet_command(),
    grade_command(), similar_command();
Subcommand contest_new_command(), contest_rehearse_command(), contest_serve_command(), contest_standings_command(),
    contest_export_command(), contest_marks_command(), contest_backup_command(), contest_restore_command(),
    worker_command(), submit_command(), sign_out_command();
Subcommand doctor_command(), settings_command(), cache_command(), completion_command();

std::vector<Subcommand> all_commands() {
    std::vector<Subcommand> commands;
    const auto add_group = [&](const char* heading, std::initializer_list<Subcommand (*)()> members) {
        for (const auto make_command : members) commands.emplace_back(make_command()).group = heading;
    };
    add_group("Practice",
              {lesson_command, list_command, start_command, show_command, run_command, watch_command, hint_command,
               solution_command, stress_command, add_test_command, list_tests_command, remove_test_command,
               progress_command, bundle_command, listen_command, checker_command, forget_command});
    add_group("Setting problems and grading", {new_command, generate_command, verify_command, audit_command,
                                               export_command, booklet_command, grade_command, similar_command});
    add_group("Contests",
              {contest_new_command, contest_rehearse_command, contest_serve_command, contest_standings_command,
               contest_export_command, contest_marks_command, contest_backup_command, contest_restore_command,
               worker_command, submit_command, sign_out_command});
    add_group("This machine", {doctor_command, settings_command, cache_command, completion_command});
    return commands;
}

std::vector<Option> all_options(const Subcommand& command, CommonOptions& common) {
    std::vector<Option> options = command.options;
    const auto add = [&](CommonOptionFlags flag, Option option) {
        if ((command.common_options & flag) == 0) option.help.clear();
        options.push_back(std::move(option));
    };
    const auto set_root = [&common](const std::string& folder) {
        std::error_code missing;
        if (!fs::is_directory(folder, missing)) throw UsageError("--root: there is no folder '" + folder + "'");
        common.root = folder;
    };
    const Strings levels(sandbox::sandbox_level_names.begin(), sandbox::sandbox_level_names.end());
    const auto set_level = [&common, levels](const std::string& name) {
        common.sandbox_level = static_cast<sandbox::SandboxLevel>(std::ranges::find(levels, name) - levels.begin());
    };
    const bool allows_zero_jobs = (command.common_options & with_zero_jobs) != 0;
    const std::string jobs_help = std::string("How many jobs to run at once (default: one for each core)") +
                                  (allows_zero_jobs ? "; 0 leaves all judging to workers" : "");
    const bool allows_named_files = (command.common_options & without_named_files) == 0;
    if ((command.common_options & with_overrides) != 0)
        std::ranges::move(override_options(common.overrides, allows_named_files), std::back_inserter(options));
    if ((command.common_options & with_comparison) != 0)
        std::ranges::move(comparison_options(common.overrides), std::back_inserter(options));
    if ((command.common_options & with_build_options) != 0)
        std::ranges::move(build_options(common), std::back_inserter(options));
    add(with_json, {"--json", &common.json, "Print the result as JSON"});
    add(with_force, {"--force", &common.force, "Overwrite files that you wrote or edited"});
    add(with_jobs_and_sandbox, number_option("-j,--jobs", &common.jobs, jobs_help, allows_zero_jobs ? 0.0 : 1.0, 1024));
    add(with_fresh_and_why, {"--fresh", &common.fresh, "Compile and run everything again, ignoring the cache"});
    add(with_fresh_and_why, {"--why", &common.why, "Say why each step could not be taken from the cache"});
    add(with_root, {"--root", set_root, "A problem's links may point into DIR (default: its Git repository)", "DIR"});
    add(with_jobs_and_sandbox,
        choice_option("--sandbox", set_level, "The sandbox level (default: the strongest that works here)", "LEVEL",
                      levels));
    return options;
}

Strings next_command_words(const std::string& start, const std::vector<Subcommand>& commands) {
    Strings words;
    for (const Subcommand& command : commands) {
        if (!command.name.starts_with(start)) continue;
        const std::string word = split(command.name.substr(start.size()), ' ').front();
        if (!is_one_of(word, words)) words.push_back(word);
    }
    return words;
}

}  // namespace xorjudge::cli
