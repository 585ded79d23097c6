#include "cli/bundled_contests.hpp"

#include "base/yaml.hpp"
#include "cli/context.hpp"
#include "formats/package.hpp"
#include "formats/plain/reader.hpp"

namespace xorjudge::cli {
namespace {

Yaml read_bundled_contests(const fs::path& bundled_folder) {
    return Yaml::read(bundled_folder / "problems/contests.yaml");
}

bool holds_own_problems(const fs::path& path, const OpenOptions& options) {
    if (!folder_exists(path)) return false;
    return formats::is_package(path) || formats::has_package_parts(path) || formats::holds_plain_tests(path) ||
           !formats::list_problems(path, options).empty();
}

std::optional<formats::ContestFolder> find_bundled_contest(const std::string& name, const fs::path& bundled_folder) {
    const Yaml contests = read_bundled_contests(bundled_folder);
    for (const Yaml& entry : contests.items()) {
        if (entry.at("id").text() != lowercase(name)) continue;
        formats::ContestFolder contest{.format_name = "bundled",
                                       .name = entry.at("name").text(),
                                       .duration = entry.at("duration").text(),
                                       .uses_scores = entry.at("rules").text() == "ioi"};
        for (const Yaml& problem : entry.at("problems").items())
            contest.problems.push_back({.package = fs::canonical(bundled_folder / "problems" / problem.text())});
        return contest;
    }
    return std::nullopt;
}

}  // namespace

Strings bundled_contest_names(const fs::path& bundled_folder) {
    const Yaml contests = read_bundled_contests(bundled_folder);
    Strings names;
    for (const Yaml& entry : contests.items()) names.push_back(entry.at("id").text());
    return names;
}

NamedProblems find_named_problems(const std::string& name, const engine::EngineSettings& settings) {
    auto bundled = find_bundled_contest(name, settings.bundled_folder);
    if (bundled && !holds_own_problems(name, settings.open_options())) return {.contest = std::move(bundled)};
    const fs::path path = find_problem(name, settings, bundled_contest_names(settings.bundled_folder));
    return {.path = path, .contest = formats::read_contest_folder(path, settings.open_options())};
}

}  // namespace xorjudge::cli
