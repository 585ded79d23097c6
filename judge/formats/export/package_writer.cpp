#include "formats/export/package_writer.hpp"
#include <fmt/core.h>
#include <algorithm>
#include "formats/export/parts.hpp"
#include "formats/export/scripts.hpp"

namespace xorjudge::formats {
namespace {

ExportedPackage empty_package(const Problem& problem, const ExportTarget& target) {
    const Format format = target.format.value_or(is_multi_pass(problem) ? Format::icpc_draft : Format::icpc_legacy);
    return {.format = format,
            .is_for_domjudge = !target.kattis_only && format != Format::icpc_2025,
            .requires_domjudge = !target.kattis_only && !target.format,
            .title = problem.title};
}

// A tolerance is often set for data/secret alone, and DOMjudge has one for the whole problem.
void copy_secret_flags_to_samples(Problem& problem, ExportedPackage& package) {
    const Strings flags = problem.cases.back().settings->checker_arguments;
    const auto fits = [&](const TestCase& test) {
        const Strings& own = test.settings->checker_arguments;
        return own == flags || (own.empty() && test.group == sample_group);
    };
    if (problem.checker || has_common_checker_arguments(problem) || !std::ranges::all_of(problem.cases, fits)) return;
    for (TestCase& test : problem.cases) {
        auto settings = std::make_shared<TestSettings>(*test.settings);
        settings->checker_arguments = flags;
        test.settings = settings;
    }
    package.notes.push_back(
        fmt::format("the samples are checked with '{}' too, as the secret cases are", join(flags, " ")));
}

// What DOMjudge would import without complaint or not at all, and so judge differently. Empty if nothing.
std::string unsupported_by_domjudge(const Problem& problem, const ExportedPackage& package) {
    if (!problem.included_files.empty()) return "files that are included in every submission";
    if (!problem.extra_checkers.empty() && !has_testlib_programs(problem)) return "several checkers";
    if (problem.is_scored && problem.legacy_grading) {
        const auto is_negative = [](const GradedFolder& folder) {
            return folder.accept_score < 0 || (folder.max_score && folder.min_score.value_or(*folder.max_score) < 0);
        };
        if (std::ranges::any_of(problem.legacy_grading->folders, &GradedFolder::has_custom_grader))
            return "a custom grader";
        if (problem.legacy_grading->minimizes) return "a score that is better when it is lower";
        if (std::ranges::any_of(problem.legacy_grading->folders, is_negative)) return "negative scores";
    }
    if (argument_source(problem, package) != ArgumentSource::command_line) return {};
    const bool is_common = has_common_checker_arguments(problem);
    if (is_common && problem.cases.front().settings->checker_arguments.empty()) return {};
    if (is_interactive(problem) || is_multi_pass(problem))
        return "these arguments for an interactor or a multi-pass checker";
    return is_common || problem.is_scored ? ""
                                          : "checker arguments, such as a tolerance, that differ between test cases";
}

void check_and_adapt(Problem& problem, ExportedPackage& package) {
    if (!named_files(problem).input_file.empty() || !named_files(problem).output_file.empty())
        package.throw_inexpressible("input or output in a named file");
    if (is_multi_pass(problem) && package.is_legacy())
        package.throw_inexpressible("a multi-pass problem (leave out --format)");
    if (!has_testlib_programs(problem) && !problem.extra_checkers.empty() && !package.is_legacy())
        package.throw_inexpressible("several checkers (--format legacy can)");
    if (problem.included_files.contains("default") && package.is_legacy())
        package.throw_inexpressible("include/default/ (--format 2025-09 can)");
    if (package.requires_domjudge) copy_secret_flags_to_samples(problem, package);
    const std::string unsupported = package.is_for_domjudge ? unsupported_by_domjudge(problem, package) : "";
    if (unsupported.empty()) return;
    if (package.requires_domjudge)
        throw UsageError(fmt::format(
            "DOMjudge does not support {}, so nothing was written; for another judge, use --kattis or --format",
            unsupported));
    package.notes.push_back("DOMjudge does not support " + unsupported);
}

}  // namespace

void ExportedPackage::throw_inexpressible(const std::string& what) const {
    throw UsageError(fmt::format("the format {} cannot express {}, so nothing was written", to_string(format), what));
}

std::string sanitize_name(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return !is_word_char(c) && c != '.' && c != '-'; }, '_');
    return is_word_char(name.front()) ? name : "_" + name;
}

bool has_common_checker_arguments(const Problem& problem) {
    return std::ranges::all_of(problem.cases, [&](const TestCase& test) {
        return test.settings->checker_arguments == problem.cases.front().settings->checker_arguments;
    });
}

void require_expressible(const Problem& problem, const ExportTarget& target) {
    ExportedPackage package = empty_package(problem, target);
    Problem copy = problem;
    check_and_adapt(copy, package);
}

ExportedPackage write_package(Problem problem, const JuryJudgements& judgements, const ExportTarget& target) {
    ExportedPackage package = empty_package(problem, target);
    check_and_adapt(problem, package);
    if (package.is_for_domjudge && is_multi_pass(problem))
        package.notes.emplace_back("a multi-pass problem needs DOMjudge 9.0 or later");
    if (package.is_for_domjudge && problem.is_scored)
        package.notes.emplace_back("scores need a DOMjudge that is later than 9.0");
    write_metadata(problem, judgements, package);
    write_statement(problem, package);
    write_attachments(problem, package);
    for (const auto& [language, files] : problem.included_files) {
        for (const File& file : files) package.files.push_back({"include/" + language + "/" + file.name, file.content});
    }
    write_programs(problem, package);
    write_jury_solutions(problem, judgements, package);
    write_data(problem, package);
    // A reader passes over a case whose name the format does not allow.
    for (File& file : package.files) {
        Strings parts = split(file.name, '/');
        std::ranges::transform(parts, parts.begin(), sanitize_name);
        if (file.name.starts_with("data/") && file.name.find(".files/") == std::string::npos)
            file.name = join(parts, "/");
    }
    std::ranges::sort(package.files, {}, &File::name);
    const auto duplicate = std::ranges::adjacent_find(package.files, {}, &File::name);
    if (duplicate != package.files.end())
        package.throw_inexpressible("two files that would both be named " + duplicate->name);
    return package;
}

}  // namespace xorjudge::formats
