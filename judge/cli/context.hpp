// What every command needs: the user's folders and settings, an engine, and somewhere to print.
#pragma once

#include "cli/command.hpp"
#include "engine/run/submission_run.hpp"
#include "report/progress_line.hpp"

namespace xorjudge::cli {

// Neither need exist. The first is empty if there is no home folder; the second then throws UsageError.
fs::path config_folder();
fs::path data_folder();

engine::EngineSettings load_engine_settings(const CommonOptions& options);
inline engine::ResultCache result_cache_mode(const CommonOptions& options) {
    return options.fresh ? engine::ResultCache::refresh : engine::ResultCache::on;
}

struct Context {
    explicit Context(const CommonOptions& options);
    // To standard output, clear of the progress line.
    void print(const std::string& text);

    report::Style style;
    report::ProgressLine progress;
    engine::Engine engine;
};

// To standard output, for a command that runs no programs and so has no Context.
void print(const std::string& text);

// A line to standard error, made printable.
void print_stderr(const std::string& text);

// The packages directly in `folder`, by name.
std::vector<fs::path> list_packages(const fs::path& folder);

// A path, or else a bundled problem's name. Throws UsageError with the nearest name.
fs::path find_problem(const std::string& name, const engine::EngineSettings& settings);
Problem open_problem(const std::string& name, const engine::EngineSettings& settings);
// Throws UsageError unless the judge may write in it.
void require_editable_package(const Problem& problem, const char* option);

// Throws UsageError unless it is a contest's folder.
void require_contest_folder(const fs::path& folder);

// Makes the folders on the way to a file, before long work that ends in writing it. Throws UsageError.
void require_writable(const fs::path& file);

// A file in the package may be replaced only if it has the `extension` of what is to be written.
void require_safe_output_path(const fs::path& package, const fs::path& file, const char* extension);

}  // namespace xorjudge::cli
