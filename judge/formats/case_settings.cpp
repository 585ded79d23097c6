#include "formats/case_settings.hpp"

#include "problem/default_checker.hpp"

namespace xorjudge {
namespace {

void read_validator_arguments(const Yaml& node, const Problem& problem, CaseSettings& settings) {
    settings.arguments_by_validator.clear();
    settings.validator_arguments = node.is_map() ? Words{} : node.texts();
    if (!node.is_map()) return;
    Words names;
    for (const Source& validator : problem.validators) {
        for (const fs::path& name : {validator.path.stem(), validator.path.filename()}) {
            names.push_back(name);
            const Yaml* arguments = node.find(name.string());
            if (arguments != nullptr) settings.arguments_by_validator[validator.path.filename()] = arguments->texts();
        }
    }
    node.allow_keys(names);
}

CaseSettings refine(CaseSettings settings, const Yaml& yaml, const Problem& problem, Words keys) {
    keys.insert(keys.end(), {"args", "input_validator_args", "output_validator_args", "input_visualizer_args",
                             "output_visualizer_args", "answer_validator_args", "full_feedback", "description"});
    yaml.allow_keys(keys);
    if (const Yaml* arguments = yaml.find("args")) settings.arguments = arguments->texts();
    if (const Yaml* arguments = yaml.find("input_validator_args"))
        read_validator_arguments(*arguments, problem, settings);
    if (const Yaml* arguments = yaml.find("output_validator_args")) {
        settings.checker_arguments = arguments->texts();
        if (!problem.checker) parse_checker_flags(settings.checker_arguments, arguments->position());
    }
    if (const Yaml* flag = yaml.find("full_feedback")) flag->flag();
    if (const Yaml* hint = yaml.find("hint")) settings.hint = hint->text();
    if (const Yaml* description = yaml.find("description")) settings.description = description->text();
    return settings;
}

}  // namespace

CaseSettings refine_for_group(CaseSettings inherited, const Yaml& yaml, const Problem& problem) {
    for (const char* key : {"static_validation_score", "static_validator_args"}) {
        if (const Yaml* value = yaml.find(key)) value->fail("static validation is not judged; remove this key");
    }
    return refine(std::move(inherited), yaml, problem, {"max_score", "score_aggregation", "require_pass"});
}

CaseSettings refine_for_case(CaseSettings inherited, const Yaml& yaml, const Problem& problem) {
    return refine(std::move(inherited), yaml, problem, {"hint"});
}

}  // namespace xorjudge
