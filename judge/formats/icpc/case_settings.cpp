// Version 2025-09 rejects every unknown key. The older versions reject only a key that looks like a misspelling.

#include "formats/icpc/case_settings.hpp"

#include "formats/icpc/reader_steps.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::formats {
namespace {

void read_validator_arguments(const Yaml& node, const Problem& problem, TestSettings& settings) {
    settings.arguments_by_validator.clear();
    settings.validator_arguments = node.is_map() ? Strings{} : node.strings();
    if (!node.is_map()) return;
    Strings names;
    for (const Source& validator : problem.validators) {
        for (const fs::path& name : {validator.path.stem(), validator.path.filename()}) {
            names.push_back(name);
            const Yaml* arguments = node.find(name.string());
            if (arguments != nullptr) settings.arguments_by_validator[validator.path.filename()] = arguments->strings();
        }
    }
    node.allow_keys(names);
}

TestSettings apply_settings(TestSettings settings, const Yaml& yaml, const Problem& problem, Strings keys) {
    keys.insert(keys.end(), {"args", "input_validator_args", "output_validator_args", "input_visualizer_args",
                             "output_visualizer_args", "answer_validator_args", "full_feedback", "description"});
    yaml.allow_keys(keys);
    if (const Yaml* arguments = yaml.find("args")) settings.arguments = arguments->strings();
    if (const Yaml* arguments = yaml.find("input_validator_args"))
        read_validator_arguments(*arguments, problem, settings);
    if (const Yaml* arguments = yaml.find("output_validator_args")) {
        settings.checker_arguments = arguments->strings();
        if (!problem.checker) parse_checker_flags(settings.checker_arguments, arguments->position());
    }
    if (const Yaml* flag = yaml.find("full_feedback")) settings.full_feedback = flag->boolean();
    if (const Yaml* hint = yaml.find("hint")) settings.hint = hint->text();
    if (const Yaml* description = yaml.find("description")) settings.description = description->text();
    return settings;
}

// Arguments for named validators are written as {name: N, flags: F}, as a list of those, or as a map from names.
void read_legacy_validator_arguments(const Yaml& node, const Problem& problem, TestSettings& settings) {
    const bool has_names = node.is_map() || (node.is_list() && !node.items().empty() && node.items().front().is_map());
    settings.arguments_by_validator.clear();
    settings.validator_arguments = has_names ? Strings{} : read_legacy_arguments(node);
    for (const Yaml& item : has_names ? node.one_or_more() : std::vector<Yaml>{}) {
        for (const Source& validator : problem.validators) {
            for (const std::string name : {validator.path.stem(), validator.path.filename()}) {
                const Yaml* flags =
                    item.find(item.find("name") != nullptr && item.at("name").text() == name ? "flags" : name);
                if (flags != nullptr)
                    settings.arguments_by_validator[validator.path.filename()] = read_legacy_arguments(*flags);
            }
        }
    }
}

TestSettings apply_legacy_settings(TestSettings settings, const Yaml& yaml, const Problem& problem) {
    // A misspelling of one of these would change a verdict or a score.
    const Strings critical_keys = split_words(
        "output_validator_flags output_validator_args accept_score reject_score grader_flags on_reject max_score");
    require_few_keys(yaml);
    for (const Yaml& entry : yaml.entries()) {
        const std::string& key = entry.key();
        if (key == "input_validator_flags" || key == "input_validator_args") {
            read_legacy_validator_arguments(entry, problem, settings);
        } else if (key == "output_validator_flags" || key == "output_validator_args") {
            settings.checker_arguments = settings.base_checker_arguments;
            const Strings own = read_legacy_arguments(entry.is_map() ? entry.at("flags") : entry);
            settings.checker_arguments.insert(settings.checker_arguments.end(), own.begin(), own.end());
            if (!problem.checker) settings.checker_arguments = keep_last_tolerances(settings.checker_arguments);
            if (!problem.checker) parse_checker_flags(settings.checker_arguments, entry.position());
        } else if (key == "full_feedback") {
            settings.full_feedback = entry.boolean();
        } else if (key == "args") {
            settings.arguments = read_legacy_arguments(entry);
        } else if (entry.is_scalar() && (key == "hint" || key == "description")) {
            (key == "hint" ? settings.hint : settings.description) = entry.text();
        } else if (const auto intended = closest_match(key, critical_keys);
                   intended && !is_one_of(key, critical_keys) &&
                   !is_one_of(key, {"score", "output_visualizer_args", "answer_validator_args",
                                    "answer_validator_flags", "static_validator_args"})) {
            entry.fail(fmt::format("unknown key '{}'; did you mean '{}'?", key, *intended));
        }
    }
    return settings;
}

}  // namespace

Strings read_legacy_arguments(const Yaml& node) {
    return node.is_scalar() ? split_words(node.text()) : node.strings();
}

TestSettings apply_group_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem) {
    if (!is_icpc_2025(problem)) return apply_legacy_settings(std::move(inherited), yaml, problem);
    for (const char* key : {"static_validation_score", "static_validator_args"}) {
        if (const Yaml* value = yaml.find(key)) value->fail("static validation is not judged; remove this key");
    }
    return apply_settings(std::move(inherited), yaml, problem, {"max_score", "score_aggregation", "require_pass"});
}

TestSettings apply_case_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem) {
    if (!is_icpc_2025(problem)) return apply_legacy_settings(std::move(inherited), yaml, problem);
    return apply_settings(std::move(inherited), yaml, problem, {"hint"});
}

YamlMap settings_yaml(const TestSettings& settings, bool with_empty) {
    YamlMap yaml;
    const auto add = [&](const char* key, const Strings& words) {
        if (with_empty || !words.empty()) yaml.add(key, words);
    };
    add("args", settings.arguments);
    add("output_validator_args", settings.checker_arguments);
    YamlMap by_validator;
    for (const auto& [name, words] : settings.arguments_by_validator) by_validator.add(fs::path(name).stem(), words);
    if (by_validator.empty()) add("input_validator_args", settings.validator_arguments);
    return yaml.add_unless_empty("input_validator_args", by_validator);
}

}  // namespace xorjudge::formats
