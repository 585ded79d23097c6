// Exports problem.yaml, and the files that give DOMjudge the time limit.
#include <cmath>

#include "base/hash.hpp"
#include "formats/export/parts.hpp"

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
        package.note(
            fmt::format("Kattis takes no time limit from a package; from the accepted solutions it derives about {} s",
                        derived(multiplier)));
    return multiplier;
}

YamlMap time_limit_yaml(const ProblemLimits& limits) {
    // These are floats in the format, so they always get a decimal point.
    const auto decimal = [](double value) { return fmt::format("{:#}", value); };
    const bool fits = *limits.time % limits.time_resolution == Duration::zero();
    YamlMap margins;
    margins.add_plain("ac_to_time_limit", decimal(std::max(limits.accepted_margin, 1.0)));
    margins.add_plain("time_limit_to_tle", decimal(limits.tle_margin));
    return YamlMap()
        .add_plain("time_limit", decimal(to_seconds(*limits.time)))
        .add_plain("time_resolution", decimal(to_seconds(fits ? limits.time_resolution : *limits.time)))
        .add("time_multipliers", margins);
}

YamlMap other_limits_yaml(const Problem& problem) {
    ProblemLimits limits = problem.limits;
    for (const JurySolution& solution : problem.jury_solutions)
        limits.code = std::max(limits.code, total_size(solution.source.files) + kib(1));
    YamlMap yaml;
    yaml.add("memory", limits.memory.whole_mib()).add("output", limits.output.whole_mib());
    const auto add_unless_default = [&](const char* key, auto limit, auto unit) {
        const auto value = std::invoke(unit, limits.*limit);
        if (value != std::invoke(unit, ProblemLimits().*limit)) yaml.add(key, value);
    };
    const auto seconds = [](Duration time) { return std::chrono::ceil<std::chrono::seconds>(time).count(); };
    add_unless_default("code", &ProblemLimits::code, &Bytes::whole_kib);
    add_unless_default("compilation_time", &ProblemLimits::compilation_time, seconds);
    add_unless_default("compilation_memory", &ProblemLimits::compilation_memory, &Bytes::whole_mib);
    add_unless_default("validation_time", &ProblemLimits::checker_time, seconds);
    add_unless_default("validation_memory", &ProblemLimits::checker_memory, &Bytes::whole_mib);
    add_unless_default("validation_output", &ProblemLimits::checker_output, &Bytes::whole_mib);
    if (is_multi_pass(problem)) yaml.add("validation_passes", max_passes(problem));
    return yaml;
}

// DOMjudge reads several types only as words in one string, and problemtools only as a list.
YamlMap type_yaml(const Problem& problem, ExportedPackage& package) {
    Strings types;
    if (problem.is_scored) types.emplace_back("scoring");
    if (is_interactive(problem) && !package.is_legacy()) types.emplace_back("interactive");
    if (is_multi_pass(problem)) types.emplace_back("multi-pass");
    if (is_output_only(problem)) types.emplace_back("submit-answer");
    if (types.empty()) types.emplace_back("pass-fail");
    if (types.size() > 1 && !package.is_for_domjudge) return YamlMap().add_plain_list("type", types);
    if (types.size() > 1)
        package.note("DOMjudge and Kattis spell this problem's type differently; use --kattis for Kattis");
    return YamlMap().add_plain("type", join(types, " "));
}

// DOMjudge does not know the word "score". With it, DOMjudge would run an interactor as a checker.
std::string legacy_validation(const Problem& problem, ExportedPackage& package) {
    bool scores = problem.legacy_grading ? problem.checker_gives_scores : needs_scoring_script(problem, package);
    if (scores && is_interactive(problem) && package.is_for_domjudge) {
        scores = false;
        package.note(
            "DOMjudge and Kattis declare an interactor that gives scores differently; use --kattis for Kattis");
    }
    return fmt::format("custom{}{}", is_interactive(problem) ? " interactive" : "", scores ? " score" : "");
}

YamlMap credits_yaml(const Problem& problem, bool is_legacy) {
    const Credits& credits = problem.credits;
    YamlMap yaml;
    const std::string digits = lowercase(replace_all(credits.uuid, "-", ""));
    const bool is_uuid = digits.size() == 32 && digits.find_first_not_of("0123456789abcdef") == std::string::npos;
    yaml.add("uuid", is_uuid ? credits.uuid : stable_uuid(problem.id + "\n" + problem.title));
    if (is_legacy) yaml.add_unless_empty("author", join(credits.authors, ", "));
    if (!is_legacy) yaml.add_unless_empty("credits", YamlMap().add_unless_empty("authors", credits.authors));
    yaml.add_unless_empty("source", credits.source);
    if (is_one_of(credits.license, {"public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"}))
        yaml.add("license", credits.license);
    if (credits.license != "public domain") yaml.add_unless_empty("rights_owner", credits.rights_owner);
    return yaml;
}

YamlMap legacy_yaml(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package) {
    YamlMap yaml = type_yaml(problem, package);
    yaml.add_unless_empty("name", problem.title).append(credits_yaml(problem, true));
    Strings keywords = problem.keywords;
    for (std::string& keyword : keywords) keyword = replace_all(keyword, " ", "-");
    yaml.add_unless_empty("keywords", join(keywords, " "));
    if (problem.checker) yaml.add("validation", legacy_validation(problem, package));
    if (has_common_checker_arguments(problem))
        yaml.add_unless_empty("validator_flags", join(problem.cases.front().settings->checker_arguments, " "));
    const char* objective = problem.legacy_grading && problem.legacy_grading->minimizes ? "min" : "max";
    if (problem.is_scored)
        yaml.add("grading", YamlMap().add_plain("objective", objective).add("show_test_data_groups", true));
    YamlMap limits;
    limits.add("time_multiplier", legacy_time_multiplier(problem, judgements, package));
    return yaml.add("limits",
                    limits.add("time_safety_margin", problem.limits.tle_margin).append(other_limits_yaml(problem)));
}

// For 2023-07-draft and 2025-09.
YamlMap newer_yaml(const Problem& problem, ExportedPackage& package) {
    YamlMap yaml;
    yaml.add_plain("problem_format_version", std::string(to_string(package.version)))
        .append(type_yaml(problem, package));
    YamlMap titles;
    for (const auto& [language, title] : package.titles) titles.add(language, title);
    if (package.titles.size() == 1 && package.titles.front().first == "en") {
        yaml.add("name", package.titles.front().second);
    } else if (titles.empty()) {
        yaml.add_unless_empty("name", problem.title);
    } else {
        yaml.add("name", titles);
    }
    yaml.append(credits_yaml(problem, false));
    yaml.add_unless_empty("keywords", problem.keywords).add_unless_empty("languages", problem.languages);
    if (problem.allow_file_writing) yaml.add("allow_file_writing", true);
    return yaml.add("limits", time_limit_yaml(problem.limits).append(other_limits_yaml(problem)));
}

}  // namespace

void write_metadata(const Problem& problem, const JuryJudgements& judgements, ExportedPackage& package) {
    const YamlMap yaml = package.is_legacy() ? legacy_yaml(problem, judgements, package) : newer_yaml(problem, package);
    package.add_text("problem.yaml", yaml.text());
    if (!package.has_legacy_data()) return;
    // DOMjudge 9.0 takes no time limit from problem.yaml. It reads the first of these, and BAPCtools either.
    package.add_text("domjudge-problem.ini", fmt::format("timelimit = '{}'\n", to_seconds(*problem.limits.time)));
    package.add_text(".timelimit", fmt::format("{}\n", to_seconds(*problem.limits.time)));
    if (!problem.languages.empty() && package.is_legacy()) package.note("the list of allowed languages is left out");
}

}  // namespace xorjudge::formats
