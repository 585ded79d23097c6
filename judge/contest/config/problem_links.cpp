#include "contest/config/problem_links.hpp"

#include "base/yaml.hpp"
#include "base/yaml_output.hpp"

namespace xorjudge::contest {
namespace {
constexpr const char* origins_file = ".origins.yaml";
}  // namespace

void add_problem_links(OutputFolder& output, const fs::path& folder, const std::map<std::string, fs::path>& packages) {
    const fs::path problems = fs::weakly_canonical(fs::absolute(folder) / "problems");
    YamlMap origins;
    for (const auto& [name, package] : packages) {
        if (package == problems / name || package == problems / fs::path(name).stem() / name) continue;
        const fs::path target = package.lexically_relative(problems);
        fs::create_symlink(target, output.draft_path("problems/" + name));
        origins.add(target, package.string());
    }
    if (origins.empty()) return;
    YamlMap file;
    file.comment("Where the judge looks for a package if its link is broken.").add("version", 1).add("links", origins);
    output.add(fs::path("problems") / origins_file, Content::from_string(file.text()));
}

fs::path original_link_target(const fs::path& link) {
    const fs::path file = link.parent_path() / origins_file;
    std::error_code missing;
    if (!fs::is_symlink(link, missing) || !fs::exists(file, missing)) return {};
    const Yaml origins = Yaml::read(file);
    origins.require_version(1);
    const Yaml* origin = origins.at("links").find(fs::read_symlink(link).string());
    return origin != nullptr ? origin->text() : "";
}

}  // namespace xorjudge::contest
