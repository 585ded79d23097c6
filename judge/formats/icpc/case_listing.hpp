// Test cases and group settings as they are found in data/ and generators.yaml, and the names of the folders of data/.
//
// Reads and writes the settings of test_group.yaml and of a test case's own YAML file, which are mostly arguments for
// programs. Each level overrides the one above it.
#pragma once

#include "base/yaml.hpp"
#include "base/yaml_output.hpp"
#include "problem/problem.hpp"

namespace xorjudge::formats {

// The test data of a package before it is put in order. The maps are keyed by the path under data/, without an
// extension. The path of data/ itself is "".
struct CaseListing {
    std::map<std::string, TestCase> cases;
    std::map<std::string, Yaml> case_yaml;
    std::map<std::string, Yaml> group_yaml;
    TestSettings settings;  // the settings that data/ itself inherits
};

inline std::string child_path(const std::string& folder, const std::string& name) {
    return folder.empty() ? name : folder + "/" + name;
}

inline std::string parent_path(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

// The folders of data/ that are read.
inline Strings data_folders() {
    return {"sample", "secret", "invalid_output", "invalid_input", "valid_output"};
}

// The current name of a folder that older packages and tools name differently.
inline std::string canonical_data_folder(const std::string& name) {
    if (name == "bad") return "invalid_input";
    const bool is_plural = is_one_of(name, {"invalid_inputs", "invalid_answers", "invalid_outputs", "valid_outputs"});
    return is_plural ? name.substr(0, name.size() - 1) : name;
}

// BAPCtools has these too. They hold nothing that is judged.
inline Strings ignored_data_folders() {
    return {"invalid_answer", "testing_tool_test", "fuzz"};
}

TestSettings apply_group_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem);
TestSettings apply_case_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem);

// Older versions may write arguments as one string, and not as a list.
Strings read_legacy_arguments(const Yaml& node);

// The arguments for programs, with the keys of version 2025-09. With `with_empty`, empty lists are written too, so that
// they override inherited ones.
YamlMap settings_yaml(const TestSettings& settings, bool with_empty = false);

}  // namespace xorjudge::formats
