// Every path goes through inspect(), which resolves its links and checks where they lead.
#include "problem/package_dir.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

namespace xorjudge {
namespace {

constexpr std::size_t max_visited_entries = 1'000'000;
constexpr std::size_t max_program_files = 1000;
constexpr int max_folder_depth = 32;

void require_readable(const fs::path& path) {
    if (::access(path.c_str(), R_OK) < 0) throw BadInput({path}, "this cannot be read; check its permissions");
}

}  // namespace

bool is_valid_name(std::string_view name) {
    return !name.empty() && name.size() <= 255 && is_word_char(name.front()) &&
           std::ranges::all_of(name, [](char c) { return is_word_char(c) || c == '.' || c == '-'; });
}

PackageDir::PackageDir(const Problem& problem)
    : root_(problem.folder), real_root_(fs::canonical(problem.root.empty() ? problem.folder : problem.root)) {}

std::string PackageDir::run_script(const PackageScript& script) const {
    if (!script_runner_) throw BadInput({script.source.path}, "this script must be run, which this command cannot do");
    return script_runner_(script);
}

fs::path PackageDir::locate(const fs::path& path) const {
    if (real_names_.empty()) return root_ / path;
    fs::path full_path = root_;
    for (const fs::path& part : path) {
        const auto real = real_names_.find(full_path / part);
        full_path /= real != real_names_.end() ? real->second : part;
    }
    return full_path;
}

// Looks at the first part of the path that is missing.
bool PackageDir::find_in_other_case(const fs::path& path) const {
    std::error_code error;
    fs::path above;
    for (const fs::path& part : path) {
        const fs::path folder = locate(above);
        above /= part;
        if (fs::exists(fs::symlink_status(locate(above), error))) continue;
        const auto [names, is_new] = names_by_lowercase_.try_emplace(folder);
        if (is_new && is_within(fs::weakly_canonical(folder, error), real_root_)) {
            for (const auto& entry : fs::directory_iterator(folder, error))
                names->second.emplace(lowercase(entry.path().filename().string()), entry.path().filename());
        }
        const std::string lower = lowercase(part.string());
        if (names->second.count(lower) != 1) return false;
        const std::string& real = names->second.find(lower)->second;
        if (!real_names_.emplace(folder / part, real).second) return false;
        const std::string message = "rename this to '" + part.string() + "', since letter case matters to other judges";
        if (Diagnostics* warnings = name_warnings_ != nullptr ? name_warnings_ : lenient_warnings_)
            warnings->push_back({Severity::warning, {folder / real}, message});
        return true;
    }
    return false;
}

fs::file_type PackageDir::inspect(const fs::path& path) const {
    const fs::path full_path = locate(path);
    std::error_code error;
    const fs::path real = fs::canonical(full_path, error);
    if (error) {
        if (error == std::errc::permission_denied) require_readable(full_path);
        if (!fs::is_symlink(fs::symlink_status(full_path, error)))
            return find_in_other_case(path) ? inspect(path) : fs::file_type::not_found;
        fail(path, fmt::format("this link points to '{}', which does not exist; fix or remove it",
                               fs::read_symlink(full_path).string()));
    }
    if (!is_within(real, real_root_)) {
        fail(path, fmt::format("this leads out of {}; copy the file in, or allow a wider folder with --root",
                               real_root_.string()));
    }
    const auto is_git_folder = [](const fs::path& part) { return part == ".git"; };
    if (std::ranges::any_of(real.lexically_relative(real_root_), is_git_folder))
        fail(path, "this leads into .git; remove it");
    const fs::file_type type = fs::status(real).type();
    if (type != fs::file_type::regular && type != fs::file_type::directory) {
        fail(path, "this is neither a plain file nor a folder; remove it");
    }
    require_readable(full_path);
    return type;
}

std::optional<Yaml> PackageDir::yaml(const fs::path& path) const {
    if (!exists(path)) return std::nullopt;
    return Yaml::read(locate(path), lenient_warnings_);
}

std::string PackageDir::text(const fs::path& path) const {
    if (!has_file(path)) fail(path, "this file is missing");
    if (file(path).size() > mib(16)) fail(path, "this may have at most 16 MiB");
    const std::string bytes = file(path).text();
    if (path.extension() != ".xml") reject_utf16(bytes, {locate(path)});  // XML says what its encoding is
    return std::string(without_byte_order_mark(bytes));
}

std::vector<fs::directory_entry> PackageDir::read_entries(const fs::path& path) {
    std::vector<fs::directory_entry> entries;
    if (!has_folder(path)) return entries;
    if (std::distance(path.begin(), path.end()) > max_folder_depth) {
        fail(path, fmt::format("folders nest more than {} deep; is there a cycle of links?", max_folder_depth));
    }
    for (const auto& entry : fs::directory_iterator(locate(path))) {
        if (++visited_ > max_visited_entries)
            throw BadInput({root_}, "this holds more than a million files and folders");
        const std::string name = entry.path().filename();
        if (name.starts_with('.') || name == "__pycache__" || name == "__MACOSX" || is_windows_system_file(name))
            continue;
        if (name_warnings_ != nullptr && !is_valid_name(name)) {
            const char* message = "this is ignored because of its name; use only letters, digits, '_', '.' and '-'";
            name_warnings_->push_back({Severity::warning, {entry.path()}, message});
            continue;
        }
        entries.push_back(entry);
    }
    return entries;
}

Strings PackageDir::names(const fs::path& path) {
    Strings names;
    for (const fs::directory_entry& entry : read_entries(path)) names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

std::vector<PackageDir::Entry> PackageDir::list(const fs::path& path) {
    std::vector<Entry> entries;
    for (const fs::directory_entry& entry : read_entries(path)) {
        std::string name = entry.path().filename();
        // The listing already says which entries are plain files. Resolving each of 20,000 paths would be slow.
        const bool is_plain = !entry.is_symlink() && entry.is_regular_file();
        if (is_plain) require_readable(entry.path());
        const bool is_folder = !is_plain && has_folder(path / name);
        entries.push_back({std::move(name), is_folder});
    }
    std::ranges::sort(entries, {}, &Entry::name);
    return entries;
}

Files PackageDir::files_under(const fs::path& path) {
    Files files;
    for (std::vector<fs::path> pending{{}}; !pending.empty();) {
        const fs::path inner = std::move(pending.back());
        pending.pop_back();
        for (const auto& [name, is_folder] : list(path / inner)) {
            if (is_folder) {
                pending.push_back(inner / name);
            } else {
                files.push_back({inner / name, file(path / inner / name)});
            }
        }
        if (files.size() > max_program_files)
            fail(path, fmt::format("this holds more than {} files", max_program_files));
    }
    return files;
}

Source PackageDir::source(const fs::path& path) {
    try {
        if (!exists(path)) fail(path, "this file is missing");
        Source source{locate(path), has_folder(path) ? files_under(path) : Files{{path.filename(), file(path)}}};
        for (File& part : source.files) part = with_runnable_script(std::move(part));
        return source;
    } catch (const BadInput& bad_input) {
        if (lenient_warnings_ == nullptr) throw;
        return {.path = locate(path), .read_error = bad_input.what()};
    }
}

fs::path default_root(const fs::path& folder) {
    const char* home = std::getenv("HOME");
    std::error_code missing;
    for (fs::path above = fs::canonical(folder); above.has_relative_path(); above = above.parent_path()) {
        if (home != nullptr && is_within(fs::weakly_canonical(home, missing), above)) break;
        const bool is_library_checker = path_exists(above / "generate.py") && path_exists(above / "common/testlib.h");
        if (path_exists(above / ".git") || is_library_checker) return above;
    }
    return fs::canonical(folder);
}

Source read_submission(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!error && ::access(path.c_str(), R_OK) < 0) error = std::make_error_code(std::errc::permission_denied);
    if (error) throw UsageError(fmt::format("cannot read {}: {}", path.string(), error.message()));
    if (fs::is_regular_file(status)) return {path, {{path.filename(), Content::from_file(path)}}};
    if (!fs::is_directory(status)) throw UsageError(path.string() + " is neither a plain file nor a folder");
    try {
        return {path, PackageDir(path).files_under({})};
    } catch (const BadInput& bad_input) {
        throw UsageError(bad_input.what());
    }
}

}  // namespace xorjudge
