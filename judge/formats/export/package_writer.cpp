#include "formats/export/package_writer.hpp"
#include <fmt/core.h>
#include <algorithm>
#include "formats/export/parts.hpp"
#include "formats/export/scripts.hpp"

namespace xorjudge {
namespace {

WrittenPackage empty_package(const Problem& problem, const ExportTarget& target) {
    const Format format = target.format.value_or(problem.multi_pass ? Format::icpc_draft : Format::icpc_legacy);
    return {.format = format,
            .is_for_domjudge = !target.kattis_only && format != Format::icpc_2025,
            .must_suit_domjudge = !target.kattis_only && !target.format,
            .title = problem.title};
}

// A tolerance is often set for data/secret alone, and DOMjudge has one for the whole problem.
void give_samples_the_secret_flags(Problem& problem, WrittenPackage& package) {
    const Words flags = problem.cases.back().settings->checker_arguments;
    const auto fits = [&](const Case& test) {
        const Words& own = test.settings->checker_arguments;
        return own == flags || (own.empty() && test.group == sample_group);
    };
    if (problem.checker || has_common_checker_arguments(problem) || !std::ranges::all_of(problem.cases, fits)) return;
    for (Case& test : problem.cases) {
        auto settings = std::make_shared<CaseSettings>(*test.settings);
        settings->checker_arguments = flags;
        test.settings = settings;
    }
    package.notes.push_back(
        fmt::format("the samples are checked with '{}' too, as the secret cases are", join(flags, " ")));
}

// What DOMjudge would import without complaint or not at all, and so judge differently. Empty if nothing.
std::string unsupported_by_domjudge(const Problem& problem, const WrittenPackage& package) {
    if (!problem.included.empty()) return "files that are included in every submission";
    if (!problem.further_checkers.empty() && !problem.uses_testlib()) return "several checkers";
    if (problem.scoring && problem.grading) {
        const auto is_negative = [](const GradedFolder& folder) {
            return folder.accept_score < 0 || (folder.most && folder.least.value_or(*folder.most) < 0);
        };
        if (std::ranges::any_of(problem.grading->folders, &GradedFolder::is_custom)) return "a custom grader";
        if (problem.grading->minimizes) return "a score that is better when it is lower";
        if (std::ranges::any_of(problem.grading->folders, is_negative)) return "negative scores";
    }
    if (argument_source(problem, package) != ArgumentSource::command_line) return {};
    const bool is_common = has_common_checker_arguments(problem);
    if (is_common && problem.cases.front().settings->checker_arguments.empty()) return {};
    if (problem.interactive || problem.multi_pass) return "these arguments for an interactor or a multi-pass checker";
    return is_common || problem.scoring ? "" : "checker arguments, such as a tolerance, that differ between test cases";
}

void check_and_adapt(Problem& problem, WrittenPackage& package) {
    if (!problem.input_file.empty() || !problem.output_file.empty()) package.refuse("input or output in a named file");
    if (problem.multi_pass && package.is_legacy()) package.refuse("a multi-pass problem (leave out --format)");
    if (!problem.uses_testlib() && !problem.further_checkers.empty() && !package.is_legacy())
        package.refuse("several checkers (--format legacy can)");
    if (problem.included.contains("default") && package.is_legacy())
        package.refuse("include/default/ (--format 2025-09 can)");
    if (package.must_suit_domjudge) give_samples_the_secret_flags(problem, package);
    const std::string unsupported = package.is_for_domjudge ? unsupported_by_domjudge(problem, package) : "";
    if (unsupported.empty()) return;
    if (package.must_suit_domjudge)
        throw UsageError(fmt::format(
            "DOMjudge does not support {}, so nothing was written; for another judge, use --kattis or --format",
            unsupported));
    package.notes.push_back("DOMjudge does not support " + unsupported);
}

}  // namespace

void WrittenPackage::refuse(const std::string& what) const {
    throw UsageError(fmt::format("the format {} cannot express {}, so nothing was written", name_of(format), what));
}

std::string allowed_name(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return !is_word(c) && c != '.' && c != '-'; }, '_');
    return is_word(name.front()) ? name : "_" + name;
}

bool has_common_checker_arguments(const Problem& problem) {
    return std::ranges::all_of(problem.cases, [&](const Case& test) {
        return test.settings->checker_arguments == problem.cases.front().settings->checker_arguments;
    });
}

void require_expressible(const Problem& problem, const ExportTarget& target) {
    WrittenPackage package = empty_package(problem, target);
    Problem copy = problem;
    check_and_adapt(copy, package);
}

WrittenPackage write_package(Problem problem, const ExampleJudgements& judgements, const ExportTarget& target) {
    WrittenPackage package = empty_package(problem, target);
    check_and_adapt(problem, package);
    if (package.is_for_domjudge && problem.multi_pass)
        package.notes.emplace_back("a multi-pass problem needs DOMjudge 9.0 or later");
    if (package.is_for_domjudge && problem.scoring)
        package.notes.emplace_back("scores need a DOMjudge that is later than 9.0");
    write_metadata(problem, judgements, package);
    write_statement(problem, package);
    write_attachments(problem, package);
    for (const auto& [language, files] : problem.included) {
        for (const File& file : files) package.files.push_back({"include/" + language + "/" + file.name, file.content});
    }
    write_programs(problem, package);
    write_examples(problem, judgements, package);
    write_data(problem, package);
    // A reader passes over a case whose name the format does not allow.
    for (File& file : package.files) {
        Words parts = split(file.name, '/');
        std::ranges::transform(parts, parts.begin(), allowed_name);
        if (file.name.starts_with("data/") && file.name.find(".files/") == std::string::npos)
            file.name = join(parts, "/");
    }
    std::ranges::sort(package.files, {}, &File::name);
    const auto twice = std::ranges::adjacent_find(package.files, {}, &File::name);
    if (twice != package.files.end()) package.refuse("two files that would both be named " + twice->name);
    return package;
}

}  // namespace xorjudge
