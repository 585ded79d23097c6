#include "formats/package.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "formats/readers.hpp"
#include "formats/zip.hpp"

namespace xorjudge::formats {
namespace {

// In any letter case.
bool has_entry(const fs::path& folder, const std::string& name) {
    std::error_code missing;
    if (fs::exists(fs::symlink_status(folder / name, missing))) return true;
    return std::ranges::any_of(fs::directory_iterator(folder, missing), [&](const fs::directory_entry& entry) {
        return lowercase(entry.path().filename().string()) == name;
    });
}

// Two ways in which a package from Windows comes to have no files where they belong.
void reject_mangled_names(const fs::path& folder) {
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const std::string name = lowercase(entry.path().filename().string());
        if (name == "problem.yaml.txt" && !has_entry(folder, "problem.yaml"))
            throw BadInput({entry.path()}, "an editor added .txt to this name; rename the file to problem.yaml");
        if (name.starts_with("data\\") || name.starts_with("tests\\"))
            throw BadInput({entry.path()},
                           "this name has backslashes in place of folders, since a zip from Windows was unpacked "
                           "wrongly; give the zip itself to the judge");
    }
}

}  // namespace

bool is_package(const fs::path& folder) {
    return std::ranges::any_of(std::array{"problem.yaml", "problem.xml", "info.toml", "domjudge-problem.ini"},
                               [&](const char* name) { return has_entry(folder, name); });
}

Problem read_package(const fs::path& path, const OpenOptions& options) {
    Problem problem{.folder = is_zip(path) ? unpack_zip_cached(path, options.unzip_dir) : path, .origin = path};
    const fs::path real = fs::canonical(problem.folder);
    problem.title = problem.id = real.filename();
    problem.root = is_zip(path) ? real : default_root(real);
    if (!options.root.empty() && !is_zip(path)) {
        problem.root = fs::weakly_canonical(fs::absolute(options.root) / "x").parent_path();
        if (!is_within(real, problem.root))
            throw UsageError(fmt::format("{} does not lie in the --root {}", path.string(), options.root.string()));
    }
    PackageDir dir(problem);
    reject_mangled_names(problem.folder);
    if (!is_package(real)) {
        throw BadInput({is_zip(path) ? path : dir.locate("problem.yaml")},
                       "there is no problem.yaml, problem.xml or info.toml; is this a problem package?");
    }
    if (!has_entry(real, "problem.yaml") && has_entry(real, "problem.xml")) {
        read_polygon(dir, problem);
        errors_as_warnings(problem, [&] { read_polygon_samples(dir, problem); });
    } else if (!has_entry(real, "problem.yaml") && has_entry(real, "info.toml")) {
        read_library_checker(dir, problem);
    } else {
        read_icpc(dir, problem);
    }
    return problem;
}

}  // namespace xorjudge::formats
