// Finds the problems in a folder, and chooses the reader for the contest's files.
#include "formats/contest/contest_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "formats/contest/contest_files.hpp"
#include "formats/package.hpp"
#include "formats/plain/reader.hpp"
#include "formats/plain/words.hpp"
#include "formats/zip.hpp"

namespace xorjudge::formats {
namespace {

fs::path unpacked_folder(const fs::path& path, const OpenOptions& options) {
    return is_zip(path) ? unpack_zip_cached(path, options.unzip_dir) : path;
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with('.') && name != "__MACOSX") entries.push_back(entry.path());
    }
    std::ranges::sort(entries, natural_less, &fs::path::native);
    return entries;
}

std::vector<fs::path> problems_directly_in(const fs::path& folder) {
    std::vector<fs::path> entries = visible_entries(folder);
    const bool has_packages = std::ranges::any_of(entries, is_package);
    if (is_package(folder) || (!has_packages && (has_package_parts(folder) || holds_plain_tests(folder)))) return {};
    std::erase_if(entries, [](const fs::path& entry) {
        const std::string name = entry.filename();
        const bool may_name_problem = !plain::is_test_folder_name(name) || is_digit(name.front());
        return !is_package(entry) && !is_zip(entry) && !(may_name_problem && holds_plain_tests(entry));
    });
    return entries;
}

std::vector<fs::path> problems_in(const fs::path& folder) {
    if (is_package(folder)) return {};
    std::vector<fs::path> problems = problems_directly_in(folder / "problems");
    const std::vector<fs::path> at_top = problems_directly_in(folder);
    const bool has_packages_at_top = std::ranges::any_of(at_top, is_package);
    return problems.empty() || has_packages_at_top ? at_top : problems;
}

// A link in a folder is the user's own, but a link in a zip is not.
void require_inside_zip(const fs::path& path, const fs::path& folder, const fs::path& package) {
    if (is_zip(path) && !is_within(fs::canonical(package), fs::canonical(folder)))
        throw BadInput({path}, fmt::format("the link '{}' leads out of the zip", package.filename().string()));
}

void check_listed_problems(ContestFolder& contest, const std::vector<fs::path>& present) {
    std::set<fs::path> packages;
    std::set<std::string> labels;
    for (const ListedProblem& problem : contest.problems) {
        if (!packages.insert(fs::canonical(problem.package)).second)
            throw BadInput(problem.position, "this problem is listed twice; remove one of the two");
        if (!problem.label.empty() && !labels.insert(lowercase(problem.label)).second)
            throw BadInput(problem.position,
                           fmt::format("two problems have the label '{}'; change one", problem.label));
    }
    for (const fs::path& package : present) {
        if (!is_zip(package) && !packages.contains(fs::canonical(package)))
            contest.warnings.push_back(
                {Severity::warning, {package}, "this problem is left out, since the contest does not list it"});
    }
}

}  // namespace

fs::path find_listed_problem(const PackageDir& dir, const Strings& names, const Position& position) {
    for (const std::string& name : names) {
        const fs::path inner = fs::path(name).lexically_normal();
        if (inner.empty() || inner.is_absolute() || *inner.begin() == ".." || inner == ".") continue;
        for (const std::string& place : {name, "problems/" + name}) {
            if (folder_exists(dir.locate(place))) return dir.locate(place);
            if (is_zip(dir.locate(place + ".zip"))) return dir.locate(place + ".zip");
        }
    }
    Strings present;
    for (const fs::path& package : problems_in(dir.locate({}))) present.push_back(package.filename());
    throw BadInput(position, fmt::format("the contest's folder has no problem '{}'{}; add it, or change this list",
                                         truncate_text(names.front(), 100),
                                         present.empty() ? "" : ", only " + plain::short_list(present)));
}

std::optional<ContestFolder> read_contest_folder(const fs::path& path, const OpenOptions& options) {
    const fs::path folder = unpacked_folder(path, options);
    if (!folder_exists(folder) || is_package(folder)) return std::nullopt;
    const PackageDir dir(folder);
    ContestFolder contest = dir.has_file("contest.xml") ? read_contest_xml(dir) : read_contest_yaml(dir);
    const std::vector<fs::path> present = problems_in(folder);
    if (contest.problems.empty()) {
        for (const fs::path& package : present) contest.problems.push_back({.package = package, .position = {package}});
    } else {
        check_listed_problems(contest, present);
    }
    for (const ListedProblem& problem : contest.problems) require_inside_zip(path, folder, problem.package);
    if (contest.problems.empty()) return std::nullopt;
    return contest;
}

std::vector<fs::path> list_problems(const fs::path& path, const OpenOptions& options) try {
    const fs::path folder = unpacked_folder(path, options);
    std::vector<fs::path> problems = problems_in(folder);
    for (const fs::path& package : problems) require_inside_zip(path, folder, package);
    return problems;
} catch (const BadInput&) {
    return {};  // reading it as one problem reports the error
}

}  // namespace xorjudge::formats
