// `judge verify`: checks packages, and writes the reports.

#include <fmt/core.h>

#include <algorithm>

#include "authoring/verify/checks.hpp"
#include "authoring/verify/verification.hpp"
#include "base/output_files.hpp"
#include "cli/context.hpp"
#include "formats/contest/contest_folder.hpp"
#include "formats/package.hpp"
#include "formats/plain/reader.hpp"

namespace xorjudge::cli {
namespace {

struct VerifyOptions {
    Strings problems;
    bool sanitize = false;
    std::string html;
    std::string junit;
};

std::vector<fs::path> find_packages(Strings names, const engine::EngineSettings& settings) {
    if (names.empty()) {
        const bool is_in_problem = formats::is_package(".") || formats::holds_plain_tests(".");
        names = {is_in_problem ? "." : fs::weakly_canonical(settings.bundled_folder / "problems")};
    }
    std::vector<fs::path> packages;
    for (const std::string& name : names) {
        const fs::path folder = find_problem(name, settings);
        const std::vector<fs::path> inside = formats::list_problems(folder, settings.open_options());
        if (inside.empty()) packages.push_back(folder);
        packages.insert(packages.end(), inside.begin(), inside.end());
    }
    return packages;
}

ExitCode verify_packages(const CommonOptions& common, const VerifyOptions& options) {
    Context context(common);
    const std::vector<fs::path> packages = find_packages(options.problems, context.engine.settings);
    const auto open_report = [&](const std::string& file, const char* extension, const char* command) {
        if (file.empty()) return std::optional<OutputFile>();
        for (const fs::path& package : packages) require_safe_output_path(package, file, extension);
        return std::make_optional<OutputFile>(file, OverwritePolicy{command, common.force});
    };
    std::optional<OutputFile> html = open_report(options.html, ".html", "verify --html");
    std::optional<OutputFile> junit = open_report(options.junit, ".xml", "verify --junit");
    if (html && junit && html->is_same_as(*junit))
        throw UsageError("--html and --junit name the same file; give each report its own file");
    authoring::Proofreading proofreading;
    const auto last_steps = [&](const engine::PreparedProblem& prepared, const authoring::Verification& verification) {
        if (html) proofreading = authoring::collect_proofreading(context.engine, prepared.problem);
        if (options.sanitize) authoring::check_under_sanitizers(context.engine, prepared, *verification.time_limit);
    };
    ExitCode exit = ExitCode::ok;
    std::vector<authoring::Verification> verifications;
    Strings failed;
    for (const fs::path& package : packages) {
        auto result = authoring::verify_package(context.engine, package, result_cache_mode(common), last_steps);
        result.proofreading = std::exchange(proofreading, {});
        if (!result.is_ok()) {
            exit = std::max(exit, result.is_broken ? ExitCode::bad_input : ExitCode::rejected);
            failed.push_back(printable_line(result.id));
        }
        if (!common.json)
            context.print(authoring::verification_text(result, context.style) + (packages.size() > 1 ? "\n" : ""));
        if (common.json || html || junit) verifications.push_back(std::move(result));
    }
    if (html) html->write(authoring::verification_html(verifications));
    if (junit) junit->write(authoring::verification_junit(verifications));
    if (common.json) {
        context.print(authoring::verification_json(verifications));
    } else if (packages.size() > 1) {
        context.print(fmt::format("{} of {} problems ok{}\n", packages.size() - failed.size(), packages.size(),
                                  failed.empty() ? "" : "; failed: " + join(failed, ", ")));
    }
    return exit;
}

}  // namespace

Subcommand verify_command() {
    const auto options = std::make_shared<VerifyOptions>();
    return {
        .name = "verify",
        .summary = "Check a problem's test data and the verdicts of its jury solutions",
        .options = {{"PROBLEM", &options->problems,
                     "Problems, or folders of problems (default: this folder's, or else all bundled problems)"},
                    {"--sanitize", &options->sanitize, "Also run the package's C and C++ programs under sanitizers"},
                    {"--html", &options->html, "Write one page with the verdicts, the statement and the code", "FILE"},
                    {"--junit", &options->junit, "Write a JUnit report, for a CI system", "FILE"}},
        .run = [options](const CommonOptions& common) { return verify_packages(common, *options); },
        .common_options = with_judging_options | with_overrides | with_force};
}

}  // namespace xorjudge::cli
