#include "cli/context.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "formats/package.hpp"
#include "formats/zip.hpp"
#include "practice/tracks.hpp"
#include "practice/watched_run.hpp"
#include "report/html.hpp"

namespace xorjudge::cli {
namespace {

// By the XDG rules, a relative path in the variable does not count.
fs::path user_folder(const char* variable, const char* under_home) {
    for (const auto& [name, below] : {std::pair{variable, ""}, std::pair{"HOME", under_home}}) {
        const char* value = std::getenv(name);
        if (value != nullptr && value[0] == '/') return fs::path(value) / below / "xorjudge";
    }
    return {};
}

}  // namespace

fs::path config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

fs::path data_folder() {
    fs::path folder = user_folder("XDG_DATA_HOME", ".local/share");
    if (folder.empty())
        throw UsageError("set HOME or XDG_DATA_HOME, so that the judge knows where to keep your progress");
    return folder;
}

fs::path settings_file() {
    if (config_folder().empty())
        throw UsageError("set HOME or XDG_CONFIG_HOME, so that the judge knows where to keep your settings");
    return config_folder() / "settings.yaml";
}

practice::UserSettings read_settings() {
    return config_folder().empty() ? practice::UserSettings{} : practice::read_user_settings(settings_file());
}

engine::EngineSettings load_engine_settings(const CommonOptions& options) {
    engine::EngineSettings settings{.cache_folder = user_folder("XDG_CACHE_HOME", ".cache"),
                                    .bundled_folder = report::find_bundled_folder(),
                                    .sandbox_level = options.sandbox_level,
                                    .threads = options.jobs.value_or(0) > 0 ? *options.jobs : engine::usable_cores(),
                                    .root = options.root,
                                    .overrides = options.overrides};
    if (settings.cache_folder.empty())
        throw UsageError("set HOME or XDG_CACHE_HOME, so that the judge knows where to keep its cache");
    const fs::path config = config_folder();
    if (config.empty()) return settings;
    settings.languages_file = config / "languages.yaml";
    settings.cache_capacity = read_settings().cache_capacity.value_or(settings.cache_capacity);
    return settings;
}

Context::Context(const CommonOptions& options)
    : style(report::Style::detect(STDOUT_FILENO)),
      engine(load_engine_settings(options), practice::with_signals_to_watcher(progress.events(options.why))) {
    if (options.fresh) engine.toolchain.ignore_cached_programs();
}

void Context::print(const std::string& text) {
    progress.clear();
    write_all(STDOUT_FILENO, text);
}

void print(const std::string& text) {
    write_all(STDOUT_FILENO, text);
}

void print_stderr(const std::string& text) {
    std::fputs((printable(text) + "\n").c_str(), stderr);
}

void print_notes(const Problem& problem) {
    for (const std::string& note : problem.notes) print_stderr(fmt::format("note: {}: {}", problem.id, note));
}

std::vector<fs::path> list_packages(const fs::path& folder) {
    std::vector<fs::path> packages;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        if (formats::is_package(entry.path()) || formats::is_zip(entry.path())) packages.push_back(entry.path());
    }
    std::ranges::sort(packages);
    return packages;
}

fs::path find_problem(const std::string& name, const engine::EngineSettings& settings, const Strings& other_names) {
    if (!name.empty() && (formats::is_package(name) || formats::is_zip(name))) return name;
    Strings names = other_names;
    for (const fs::path& bundled : list_packages(settings.bundled_folder / "problems")) {
        if (bundled.filename() == name) return fs::canonical(bundled);
        names.push_back(bundled.filename());
    }
    std::error_code missing;
    if (fs::is_directory(name, missing)) return name;
    if (fs::exists(name, missing))
        throw UsageError(
            fmt::format("'{}' is a file; name the problem first, as a folder or a name from `judge list`", name));
    if (practice::is_bundled_track(name, settings.bundled_folder))
        throw UsageError(fmt::format("'{0}' is a track; `judge list --track {0}` shows its problems", name));
    const fs::path parent = fs::path(name).parent_path();
    if (!parent.empty()) names.clear();
    for (const fs::path& candidate : list_packages(parent.empty() ? "." : parent))
        names.push_back(parent / candidate.filename());
    throw UsageError(
        fmt::format("there is no problem '{}'{}", name, names.empty() ? "" : "; " + did_you_mean(name, names)));
}

Problem open_problem(const std::string& name, const engine::EngineSettings& settings) {
    return formats::read_package(find_problem(name, settings), settings.open_options());
}

void require_editable_package(const Problem& problem, const char* option) {
    if (formats::is_zip(problem.origin) || !formats::is_icpc(problem))
        throw UsageError(
            fmt::format("{} changes the package, which must be a folder in the ICPC format; to make one, run `judge "
                        "export` and unzip the result",
                        option));
    if (::access(problem.folder.c_str(), W_OK) < 0)
        throw UsageError(fmt::format("{} changes {}, but you do not have permission to write there", option,
                                     problem.folder.string()));
}

void require_safe_output_path(const fs::path& package, const fs::path& file, const char* extension) {
    std::error_code missing;
    if (!fs::exists(file, missing)) return;
    const bool is_earlier_output = file.extension() == extension && file.filename() != "problem.xml";
    if (fs::equivalent(file, package, missing) ||
        (!is_earlier_output && is_within(fs::canonical(file, missing), fs::canonical(package))))
        throw UsageError(
            fmt::format("writing {} would destroy the package or a part of it; name another file", file.string()));
}

void require_contest_folder(const fs::path& folder) {
    std::error_code missing;
    if (!fs::exists(folder / "contest.yaml", missing))
        throw UsageError(
            fmt::format("'{}' has no contest.yaml; create a contest with `judge contest new`", folder.string()));
}

}  // namespace xorjudge::cli
