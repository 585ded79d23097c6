// The arguments that test_group.yaml and a case's own YAML give to programs. Each level overrides the one above.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace xorjudge {

CaseSettings refine_for_group(CaseSettings inherited, const Yaml& yaml, const Problem& problem);
// Older versions write arguments as one text, and not as a list.
Words older_arguments(const Yaml& node);
CaseSettings refine_for_case(CaseSettings inherited, const Yaml& yaml, const Problem& problem);

}  // namespace xorjudge
