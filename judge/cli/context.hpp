// What every command needs: the user's folders and settings, an engine, and somewhere to print.
#pragma once

#include "base/json.hpp"
#include "cli/command.hpp"
#include "engine/run/submission_run.hpp"
#include "report/progress_line.hpp"

namespace xorjudge::cli {

// These folders may not exist yet. If there is no home folder, config_folder() is empty and data_folder() throws
// UsageError.
fs::path config_folder();
fs::path data_folder();
// Throws UsageError if there is no home folder.
fs::path settings_file();
practice::UserSettings read_settings();

engine::EngineSettings load_engine_settings(const CommonOptions& options);
inline engine::ResultCacheMode result_cache_mode(const CommonOptions& options) {
    return options.fresh ? engine::ResultCacheMode::refresh : engine::ResultCacheMode::on;
}

// What a command that runs programs needs. It owns the engine, and the progress line that the engine's threads draw.
struct Context {
    explicit Context(const CommonOptions& options);
    // Erases the progress line, and prints to standard output.
    void print(const std::string& text);

    report::Style style;
    report::ProgressLine progress;
    engine::Engine engine;
};

// Prints to standard output, for a command that runs no programs and so has no Context.
void print(const std::string& text);

// Prints one line to standard error, with control characters escaped.
void print_stderr(const std::string& text);

// Prints Problem::notes to standard error.
void print_notes(const Problem& problem);

// The packages directly in `folder`, by name.
std::vector<fs::path> list_packages(const fs::path& folder);

// A path, or else a bundled problem's name. Throws UsageError, which suggests the closest name.
// The error for an unknown name may suggest one of `other_names`.
fs::path find_problem(const std::string& name, const engine::EngineSettings& settings, const Strings& other_names = {});
Problem open_problem(const std::string& name, const engine::EngineSettings& settings);
// Throws UsageError unless the problem is an ICPC package in a writable folder. `option` is what would change it.
void require_editable_package(const Problem& problem, const char* option);

// Throws UsageError unless the folder has a contest.yaml.
void require_contest_folder(const fs::path& folder);

// Throws UsageError if writing `file` would overwrite the package or a file in it. A file with the output's `extension`
// may be overwritten, because it is probably an earlier output.
void require_safe_output_path(const fs::path& package, const fs::path& file, const char* extension);

}  // namespace xorjudge::cli
