// The cases and the groups' settings as they are found, in data/ or in generators.yaml, before they are arranged.
#pragma once

#include <map>

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace xorjudge::formats {

struct CaseListing {
    // All by their path under data/, without extensions. The top folder's is "".
    std::map<std::string, TestCase> cases;
    std::map<std::string, Yaml> case_yaml;
    std::map<std::string, Yaml> group_yaml;
    TestSettings settings;  // that data/ itself inherits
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

// What older packages and tools call some of them.
inline std::string canonical_data_folder(const std::string& name) {
    if (name == "bad") return "invalid_input";
    return is_one_of(name, {"invalid_inputs", "invalid_answers", "invalid_outputs", "valid_outputs"})
               ? name.substr(0, name.size() - 1)
               : name;
}

// BAPCtools has these too. They hold nothing that is judged.
inline Strings ignored_data_folders() {
    return {"invalid_answer", "testing_tool_test", "fuzz"};
}

}  // namespace xorjudge::formats
