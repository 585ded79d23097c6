#include <fmt/core.h>

#include <algorithm>

#include "authoring/verify/sanitizer_checks.hpp"
#include "base/output_files.hpp"
#include "cli/context.hpp"
#include "report/judgement_json.hpp"
#include "authoring/verify/reports.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge {
namespace {

struct VerifyOptions {
    Words problems;
    bool sanitize = false;
    std::string html;
    std::string junit;
};

std::vector<fs::path> packages_named(Words names, const EngineSettings& settings) {
    if (names.empty()) names = {is_package(".") ? "." : fs::weakly_canonical(settings.bundled_folder / "problems")};
    std::vector<fs::path> packages;
    for (const std::string& name : names) {
        const fs::path folder = find_problem(name, settings);
        const std::vector<fs::path> inside = is_package(folder) ? Paths{} : packages_in(folder);
        if (inside.empty()) packages.push_back(folder);
        packages.insert(packages.end(), inside.begin(), inside.end());
    }
    return packages;
}

Exit verify_packages(const CommonOptions& common, const VerifyOptions& options) {
    Context context(common);
    const std::vector<fs::path> packages = packages_named(options.problems, context.engine.settings);
    const auto report_at = [&](const std::string& file, const char* extension, const char* command) {
        if (file.empty()) return std::optional<OutputFile>();
        for (const fs::path& package : packages) refuse_to_overwrite(package, file, extension);
        return std::make_optional<OutputFile>(file, Writer{command, common.force});
    };
    std::optional<OutputFile> html = report_at(options.html, ".html", "verify --html");
    std::optional<OutputFile> junit = report_at(options.junit, ".xml", "verify --junit");
    if (html && junit && html->is_same_as(*junit))
        throw UsageError("--html and --junit name the same file; give each report its own");
    const auto sanitize = [&](const Prepared& prepared, const Review& review) {
        if (options.sanitize) review_under_sanitizers(context.engine, prepared, *review.time_limit);
    };
    Exit exit = Exit::ok;
    std::vector<Review> reviews;
    Words failed;
    for (const fs::path& package : packages) {
        Review review = review_package(context.engine, package, result_cache_for(common), sanitize);
        exit = std::max(exit, review.is_broken ? Exit::bad_input : review.is_ok() ? Exit::ok : Exit::rejected);
        if (!review.is_ok()) failed.push_back(printable_line(review.id));
        if (!common.json) context.print(review_text(review, context.style) + (packages.size() > 1 ? "\n" : ""));
        if (common.json || html || junit) reviews.push_back(std::move(review));
    }
    if (html) html->write(review_page(reviews));
    if (junit) junit->write(review_junit(reviews));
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
    const auto options = std::make_shared<VerifyOptions>();
    return writing_files(
        {"verify",
         "Setting",
         "Check packages: data valid, every example submission as declared",
         {{"PROBLEM", &options->problems, "Problems, or folders of them (default: this folder's, or else all bundled)"},
          {"--sanitize", &options->sanitize, "Also run the package's C and C++ programs under sanitizers"},
          {"--html", &options->html, "Write a report with the grid and a plot of the times", "FILE"},
          {"--junit", &options->junit, "Write a report for a CI system", "FILE"}},
         [options](const CommonOptions& common) { return verify_packages(common, *options); }});
}

}  // namespace xorjudge
