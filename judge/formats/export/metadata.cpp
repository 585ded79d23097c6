// problem.yaml, and the files that give DOMjudge the time limit.
#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include "base/hash.hpp"
#include "formats/export/parts.hpp"
#include "formats/export/scripts.hpp"
#include "formats/icpc/case_settings_writer.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {
namespace {

// Shorter runs differ too much between machines to derive a time limit from.
constexpr double min_reliable_seconds = 0.1;

// The legacy version has no time limit. problemtools takes the slowest accepted run, multiplies it by this, and rounds
// up to whole seconds.
double legacy_time_multiplier(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package) {
    double slowest = 0;
    for (std::size_t i = 0; i < judgements.size(); ++i) {
        if (!judgements[i] || !is_accepted(problem.jury_solutions[i])) continue;
        for (const auto& result : judgements[i]->cases)
            slowest = std::max(slowest, result ? to_seconds(result->cpu) : 0);
    }
    const double wanted = std::ceil(to_seconds(*problem.limits.time));
    const auto derived = [&](double multiplier) { return std::max(1.0, std::ceil(slowest * multiplier)); };
    double multiplier = problem.limits.accepted_margin;
    if (derived(multiplier) != wanted && slowest >= min_reliable_seconds)
        multiplier = std::max(1.0, std::round((wanted - 0.5) / slowest * 10) / 10);
    if (derived(multiplier) != to_seconds(*problem.limits.time))
        package.notes.push_back(fmt::format(
            "Kattis takes no time limit from a package; from the accepted submissions it derives about {} s",
            derived(multiplier)));
    return multiplier;
}

std::string time_limit_yaml(const ProblemLimits& limits) {
    const bool fits = *limits.time % limits.time_resolution == Duration::zero();
    return fmt::format(
        "  time_limit: {:#}\n  time_resolution: {:#}\n  time_multipliers:\n    ac_to_time_limit: {:#}\n    "
        "time_limit_to_tle: {:#}\n",
        to_seconds(*limits.time), to_seconds(fits ? limits.time_resolution : *limits.time),
        std::max(limits.accepted_margin, 1.0), limits.tle_margin);
}

std::string other_limits_yaml(const Problem& problem) {
    const ProblemLimits& limits = problem.limits;
    const ProblemLimits defaults;
    Bytes code = limits.code;
    for (const JurySolution& solution : problem.jury_solutions) {
        Bytes size = kib(1);
        for (const File& file : solution.source.files) size += file.content.size();
        code = std::max(code, size);
    }
    std::string text =
        fmt::format("  memory: {}\n  output: {}\n", limits.memory.whole_mib(), limits.output.whole_mib());
    const auto add_unless_default = [&](const char* key, auto value, auto default_value) {
        if (value != default_value) text += fmt::format("  {}: {}\n", key, value);
    };
    const auto seconds = [](Duration time) { return std::chrono::ceil<std::chrono::seconds>(time).count(); };
    add_unless_default("code", code.whole_kib(), defaults.code.whole_kib());
    add_unless_default("compilation_time", seconds(limits.compilation_time), seconds(defaults.compilation_time));
    add_unless_default("compilation_memory", limits.compilation_memory.whole_mib(),
                       defaults.compilation_memory.whole_mib());
    add_unless_default("validation_time", seconds(limits.validation_time), seconds(defaults.validation_time));
    add_unless_default("validation_memory", limits.validation_memory.whole_mib(),
                       defaults.validation_memory.whole_mib());
    add_unless_default("validation_output", limits.validation_output.whole_mib(),
                       defaults.validation_output.whole_mib());
    add_unless_default("validation_passes", max_passes(problem), 1);
    return text;
}

std::string quoted_line(const char* key, const std::string& value) {
    return value.empty() ? "" : fmt::format("{}: {}\n", key, yaml_quoted(value));
}

bool is_uuid(std::string_view text) {
    const std::string digits = lowercase(replace_all(text, "-", ""));
    return digits.size() == 32 && digits.find_first_not_of("0123456789abcdef") == std::string::npos;
}

// DOMjudge reads several types only as words in one string, and problemtools only as a list.
std::string type_line(const Problem& problem, ExportedPackage& package) {
    Strings types;
    if (problem.is_scored) types.emplace_back("scoring");
    if (is_interactive(problem) && !package.is_legacy()) types.emplace_back("interactive");
    if (is_multi_pass(problem)) types.emplace_back("multi-pass");
    if (types.empty()) types.emplace_back("pass-fail");
    if (types.size() > 1 && !package.is_for_domjudge) return "type: [" + join(types, ", ") + "]\n";
    if (types.size() > 1)
        package.notes.emplace_back(
            "DOMjudge and Kattis spell this problem's type differently; use --kattis for Kattis");
    return "type: " + join(types, " ") + "\n";
}

// DOMjudge does not know the word "score". With it, DOMjudge would run an interactor as a checker.
std::string legacy_validation(const Problem& problem, ExportedPackage& package) {
    bool scores = problem.legacy_grading ? problem.checker_gives_scores : needs_scoring_script(problem, package);
    if (scores && is_interactive(problem) && package.is_for_domjudge) {
        scores = false;
        package.notes.emplace_back(
            "DOMjudge and Kattis declare an interactor that gives scores differently; use --kattis for Kattis");
    }
    return fmt::format("custom{}{}", is_interactive(problem) ? " interactive" : "", scores ? " score" : "");
}

std::string credits_yaml(const Problem& problem, bool is_legacy) {
    const Credits& credits = problem.credits;
    std::string text =
        quoted_line("uuid", is_uuid(credits.uuid) ? credits.uuid : stable_uuid(problem.id + "\n" + problem.title));
    if (is_legacy) text += quoted_line("author", join(credits.authors, ", "));
    if (!is_legacy && !credits.authors.empty()) text += "credits:\n  authors: " + yaml_list(credits.authors) + "\n";
    text += quoted_line("source", credits.source);
    if (is_one_of(credits.license, {"public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"}))
        text += quoted_line("license", credits.license);
    if (credits.license != "public domain") text += quoted_line("rights_owner", credits.rights_owner);
    return text;
}

std::string legacy_yaml(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package) {
    std::string text = type_line(problem, package) + quoted_line("name", problem.title) + credits_yaml(problem, true);
    Strings keywords = problem.keywords;
    for (std::string& keyword : keywords) keyword = replace_all(keyword, " ", "-");
    text += quoted_line("keywords", join(keywords, " "));
    if (problem.checker) text += quoted_line("validation", legacy_validation(problem, package));
    if (has_common_checker_arguments(problem))
        text += quoted_line("validator_flags", join(problem.cases.front().settings->checker_arguments, " "));
    if (problem.is_scored)
        text += fmt::format("grading:\n  objective: {}\n  show_test_data_groups: true\n",
                            problem.legacy_grading && problem.legacy_grading->minimizes ? "min" : "max");
    return text + fmt::format("limits:\n  time_multiplier: {}\n  time_safety_margin: {}\n",
                              legacy_time_multiplier(problem, judgements, package), problem.limits.tle_margin);
}

std::string newer_yaml(const Problem& problem, ExportedPackage& package) {
    std::string text = fmt::format("problem_format_version: {}\n", to_string(package.format));
    text += type_line(problem, package);
    const std::string language = statement_language(problem);
    text += language == "en" ? quoted_line("name", problem.title)
                             : fmt::format("name: {{{}: {}}}\n", yaml_quoted(language), yaml_quoted(problem.title));
    text += credits_yaml(problem, false);
    if (!problem.keywords.empty()) text += "keywords: " + yaml_list(problem.keywords) + "\n";
    if (!problem.languages.empty()) text += "languages: " + yaml_list(problem.languages) + "\n";
    if (problem.allow_file_writing) text += "allow_file_writing: true\n";
    return text + "limits:\n" + time_limit_yaml(problem.limits);
}

}  // namespace

void write_metadata(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package) {
    const std::string start =
        package.is_legacy() ? legacy_yaml(problem, judgements, package) : newer_yaml(problem, package);
    package.add("problem.yaml", start + other_limits_yaml(problem));
    if (!package.has_legacy_data()) return;
    // DOMjudge 9.0 takes no time limit from problem.yaml. It reads the first of these, and BAPCtools either.
    package.add("domjudge-problem.ini", fmt::format("timelimit = '{}'\n", to_seconds(*problem.limits.time)));
    package.add(".timelimit", fmt::format("{}\n", to_seconds(*problem.limits.time)));
    if (!problem.languages.empty() && package.is_legacy())
        package.notes.emplace_back("the list of allowed languages is left out");
}

}  // namespace xorjudge::formats
