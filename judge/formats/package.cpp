#include "formats/package.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "formats/archive.hpp"
#include "formats/case_settings.hpp"
#include "formats/readers.hpp"

namespace xorjudge {
namespace {

bool holds(const fs::path& folder, const char* name) {
    std::error_code missing;
    return fs::exists(fs::symlink_status(folder / name, missing));
}

}  // namespace

bool is_package(const fs::path& folder) {
    return std::ranges::any_of(std::array{"problem.yaml", "problem.xml", "info.toml", "domjudge-problem.ini"},
                               [&](const char* name) { return holds(folder, name); });
}

Problem read_package(const fs::path& path, const Opening& opening) {
    Problem problem{.folder = is_zip(path) ? unpacked(path, opening.shelf) : path, .origin = path};
    const fs::path real = fs::canonical(problem.folder);
    problem.title = problem.id = real.filename();
    problem.root = is_zip(path) ? real : default_root(real);
    if (!opening.root.empty() && !is_zip(path)) {
        problem.root = fs::weakly_canonical(fs::absolute(opening.root) / "x").parent_path();
        if (!is_within(real, problem.root))
            throw UsageError(fmt::format("{} does not lie in the --root {}", path.string(), opening.root.string()));
    }
    Tree tree(problem);
    if (!is_package(real)) {
        throw BadInput({is_zip(path) ? path : tree.locate("problem.yaml")},
                       "there is no problem.yaml, problem.xml or info.toml; is this a problem package?");
    }
    if (!holds(real, "problem.yaml") && holds(real, "problem.xml")) {
        read_polygon(tree, problem);
    } else if (!holds(real, "problem.yaml") && holds(real, "info.toml")) {
        read_library_checker(tree, problem);
    } else {
        read_icpc(tree, problem);
    }
    return problem;
}

CaseSettings read_case_settings(const Problem& problem, const std::string& yaml, const Case& test) {
    return refine_for_case(*test.settings, Yaml::parse(yaml, problem.folder / "data" / (test.name + ".yaml")), problem);
}

}  // namespace xorjudge
