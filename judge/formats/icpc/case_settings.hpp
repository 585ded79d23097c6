// Reads and writes the settings of test_group.yaml and of a test case's own YAML file, which are mostly arguments for
// programs. Each level overrides the one above it.
#pragma once

#include "base/yaml.hpp"
#include "base/yaml_output.hpp"
#include "problem/problem.hpp"

namespace xorjudge::formats {

TestSettings apply_group_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem);
TestSettings apply_case_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem);

// Older versions may write arguments as one string, and not as a list.
Strings read_legacy_arguments(const Yaml& node);

// The arguments for programs, with the keys of version 2025-09. With `with_empty`, empty lists are written too, so that
// they override inherited ones.
YamlMap settings_yaml(const TestSettings& settings, bool with_empty = false);

}  // namespace xorjudge::formats
