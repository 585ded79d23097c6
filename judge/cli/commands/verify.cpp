#include <fmt/core.h>

#include <algorithm>

#include "cli/context.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace xorjudge {
namespace {

std::vector<fs::path> packages_named(Words names, const EngineSettings& settings) {
    if (names.empty())
        names = {fs::exists("problem.yaml") ? "." : fs::weakly_canonical(settings.bundled_folder / "problems")};
    std::vector<fs::path> packages;
    for (const std::string& name : names) {
        const fs::path folder = find_problem(name, settings);
        const std::vector<fs::path> inside = fs::exists(folder / "problem.yaml") ? Paths{} : packages_in(folder);
        if (inside.empty()) packages.push_back(folder);
        packages.insert(packages.end(), inside.begin(), inside.end());
    }
    return packages;
}

Exit verify_packages(const CommonOptions& common, const Words& problems) {
    Context context(common);
    const std::vector<fs::path> packages = packages_named(problems, context.engine.settings);
    Exit exit = Exit::ok;
    std::vector<Review> reviews;
    Words failed;
    for (const fs::path& package : packages) {
        Review review = review_package(context.engine, package, common.fresh ? ResultCache::refresh : ResultCache::on);
        exit = std::max(exit, review.is_broken ? Exit::bad_input : review.is_ok() ? Exit::ok : Exit::rejected);
        if (!review.is_ok()) failed.push_back(printable_line(review.id));
        if (common.json) {
            reviews.push_back(std::move(review));
        } else {
            context.print(review_text(review, context.style) + (packages.size() > 1 ? "\n" : ""));
        }
    }
    if (common.json) {
        context.print(verify_json(reviews));
    } else if (packages.size() > 1) {
        context.print(fmt::format("{} of {} problems ok{}\n", packages.size() - failed.size(), packages.size(),
                                  failed.empty() ? "" : "; not " + join(failed, ", ")));
    }
    return exit;
}

}  // namespace

Subcommand verify_command() {
    const auto problems = std::make_shared<Words>();
    return {"verify",
            "Setting",
            "Check packages: data valid, every example submission as declared",
            {{"PROBLEM", problems.get(), "Problems, or folders of them (default: this folder's, or else all bundled)"}},
            [problems](const CommonOptions& common) { return verify_packages(common, *problems); }};
}

}  // namespace xorjudge
