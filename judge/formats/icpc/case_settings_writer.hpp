// Settings as the YAML of format 2025-09.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

std::string yaml_list(const Strings& words);

// The arguments for programs, as lines of test_group.yaml or of a case's own file. With `all`, also those that are
// empty.
std::string settings_yaml(const TestSettings& settings, bool all = false);

}  // namespace xorjudge::formats
