// Test cases and group settings as they are found in data/ and generators.yaml, and the names of the folders of data/.
#pragma once

#include <map>

#include "base/yaml.hpp"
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

}  // namespace xorjudge::formats
