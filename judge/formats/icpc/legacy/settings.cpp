// The settings of a whole problem in the older ICPC versions: its time limit, its checkers and its grader.
#include "formats/icpc/case_settings.hpp"
#include "formats/icpc/reader_steps.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::formats {
namespace {

Duration read_seconds(std::string_view text, const Position& position) {
    const auto seconds = parse_float(replace_all(trimmed(text), ",", "."));
    if (!seconds || *seconds < 0.001 || *seconds > 3600)
        throw BadInput(position, fmt::format("the time limit must be 0.001 to 3600 seconds, not '{}'",
                                             trimmed(text).substr(0, 40)));
    return from_seconds(*seconds);
}

// What domjudge-problem.ini says about the checker.
struct IniCheckerSettings {
    bool names_checker = false;
    Strings arguments;
    Position position;  // of the arguments
};

IniCheckerSettings read_domjudge_ini(const PackageDir& dir, Problem& problem) {
    constexpr const char* name = "domjudge-problem.ini";
    IniCheckerSettings result;
    if (!dir.has_file(name)) return result;
    Position position{dir.locate(name)};
    // In an INI file a line ends with LF, with CR LF, or with a CR alone.
    const std::string text = replace_all(replace_all(dir.text(name), "\r\n", "\n"), "\r", "\n");
    for (const std::string& line : split(text, '\n')) {
        ++position.line;
        const std::size_t equals = line.find('=');
        if (equals == std::string::npos) continue;
        const std::string key = lowercase(trimmed(line.substr(0, equals)));
        std::string_view value = trimmed(std::string_view(line).substr(equals + 1));
        const bool is_quoted = value.starts_with('"') || value.starts_with('\'');
        value =
            is_quoted ? value.substr(1, value.find(value.front(), 1) - 1) : value.substr(0, value.find_first_of(";#"));
        if (key == "timelimit" && !problem.limits.time) problem.limits.time = read_seconds(value, position);
        if (key == "name" && problem.title == problem.id) problem.title = value;
        if ((key == "special_compare" || key == "special_run") && !value.empty()) result.names_checker = true;
        if (key == "special_compare_args") result = {result.names_checker, split_words(value), position};
    }
    return result;
}

// Returns whether it asks for a checker. One draft has a map where the others have words.
bool read_validation(const Yaml& node, Problem& problem) {
    Strings words = node.is_map() ? Strings{"custom"} : Strings{};
    for (const Yaml& item : node.is_map() ? node.entries() : node.one_or_more()) {
        if (node.is_map() && !item.boolean()) continue;
        std::ranges::move(split_words(lowercase(node.is_map() ? item.key() : item.text())), std::back_inserter(words));
    }
    const Strings known{"default", "custom", "interactive", "score", "scoring", "multi-pass", "multipass"};
    for (const std::string& word : words) {
        if (!is_one_of(word, known))
            node.fail(fmt::format("'validation' cannot be '{}'; {}", word, did_you_mean(word, known)));
    }
    problem.checker_gives_scores = is_one_of("score", words) || is_one_of("scoring", words);
    set_task_type(problem, is_interactive(problem) || is_one_of("interactive", words),
                  is_multi_pass(problem) || is_one_of("multi-pass", words) || is_one_of("multipass", words));
    return !words.empty() && words.front() != "default";
}

void read_checkers(PackageDir& dir, const Yaml& metadata, bool ini_names_checker, Problem& problem) {
    const Yaml* validation = metadata.find("validation");
    const bool is_requested = (validation != nullptr && read_validation(*validation, problem)) || ini_names_checker;
    if (const Yaml* limits = metadata.find("limits"); limits != nullptr && is_multi_pass(problem))
        read_max_passes(*limits, problem);
    std::vector<Source> checkers = list_programs(dir, "output_validators");
    const Position folder{dir.locate("output_validators")};
    if (checkers.empty()) {
        if (is_requested && !dir.has_folder("output_validator"))
            throw BadInput(folder, "the package asks for a checker of its own, but has none here; add the checker");
        return;
    }
    if (!is_requested && problem.answers_are_outputs && (is_icpc_legacy(problem) || validation != nullptr))
        return problem.warn(folder, "this is not used, since problem.yaml does not say 'validation: custom'");
    if (checkers.size() > 1 && !problem.answers_are_outputs)
        throw BadInput(folder,
                       "an interactive or multi-pass problem has one program here; put its files in one folder");
    problem.checker = checkers.front();
    problem.extra_checkers.assign(checkers.begin() + 1, checkers.end());
}

}  // namespace

TestSettings read_legacy_settings(PackageDir& dir, const Yaml& metadata, Problem& problem) {
    if (!problem.limits.time && dir.has_file(".timelimit"))
        problem.limits.time = read_seconds(dir.text(".timelimit"), {dir.locate(".timelimit"), 1});
    const IniCheckerSettings ini = read_domjudge_ini(dir, problem);
    read_checkers(dir, metadata, ini.names_checker, problem);
    if (problem.is_scored) {
        if (const std::vector<Source> graders = list_programs(dir, "graders"); !graders.empty())
            problem.legacy_grader = graders.front();
        for (const char* key : {"grading", "scoring"}) {
            const Yaml* objective = metadata.find(key) != nullptr ? metadata.at(key).find("objective") : nullptr;
            if (objective != nullptr && objective->choice({"max", "min"}) == 1)
                problem.legacy_grading = LegacyGrading{.minimizes = true};
        }
    }
    TestSettings settings;
    const Yaml* flags = metadata.find("validator_flags");
    settings.base_checker_arguments = settings.checker_arguments =
        flags != nullptr ? read_legacy_arguments(*flags) : ini.arguments;
    if (problem.checker || dir.has_folder("output_validator")) return settings;
    settings.checker_arguments = keep_last_tolerances(settings.checker_arguments);
    parse_checker_flags(settings.checker_arguments, flags != nullptr ? flags->position() : ini.position);
    return settings;
}

}  // namespace xorjudge::formats
