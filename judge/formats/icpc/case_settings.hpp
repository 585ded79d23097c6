// The arguments that test_group.yaml and a case's own YAML give to programs. Each level overrides the one above.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace xorjudge::formats {

TestSettings apply_group_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem);
// Older versions write arguments as one text, and not as a list.
Strings read_legacy_arguments(const Yaml& node);
TestSettings apply_case_settings(TestSettings inherited, const Yaml& yaml, const Problem& problem);

}  // namespace xorjudge::formats
