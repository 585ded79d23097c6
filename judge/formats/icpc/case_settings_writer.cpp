#include "formats/icpc/case_settings_writer.hpp"
#include "base/yaml.hpp"

namespace xorjudge::formats {

std::string yaml_list(const Strings& words) {
    Strings quoted;
    for (const std::string& word : words) quoted.push_back(yaml_quoted(word));
    return "[" + join(quoted, ", ") + "]";
}

std::string settings_yaml(const TestSettings& settings, bool all) {
    std::string text;
    const auto add = [&](const std::string& key, const Strings& words) {
        if (all || !words.empty()) text += key + ": " + yaml_list(words) + "\n";
    };
    add("args", settings.arguments);
    add("output_validator_args", settings.checker_arguments);
    if (settings.arguments_by_validator.empty()) {
        add("input_validator_args", settings.validator_arguments);
        return text;
    }
    text += "input_validator_args:\n";
    for (const auto& [name, words] : settings.arguments_by_validator)
        text += "  " + yaml_quoted(fs::path(name).stem()) + ": " + yaml_list(words) + "\n";
    return text;
}

}  // namespace xorjudge::formats
