// The cases and the groups' settings as they are found, in data/ or in generators.yaml, before they are arranged.
#pragma once

#include <map>

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace xorjudge {

struct Listing {
    // All by their path under data/, without extensions. The top folder's is "".
    std::map<std::string, Case> cases;
    std::map<std::string, Yaml> case_yaml;
    std::map<std::string, Yaml> group_yaml;
};

inline std::string child_path(const std::string& folder, const std::string& name) {
    return folder.empty() ? name : folder + "/" + name;
}

inline std::string parent_path(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

// The folders of data/ that are read.
inline Words data_folders() {
    return {"sample", "secret", "invalid_output", "invalid_input", "valid_output"};
}

// BAPCtools has these too. They hold nothing that is judged.
inline Words foreign_data_folders() {
    return {"invalid_answer", "testing_tool_test", "fuzz"};
}

}  // namespace xorjudge
