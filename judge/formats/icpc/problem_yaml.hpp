// problem.yaml: the type, the limits and the constants.
#pragma once

#include "base/yaml.hpp"
#include "formats/format.hpp"
#include "problem/problem.hpp"

namespace xorjudge::formats {

Format read_version(const Yaml& root);
// For the format that the problem already has.
void read_problem_yaml(const Yaml& root, Problem& problem);

// A name or a map with one, or a list of those.
void check_persons(const Yaml& persons);

void set_task_type(Problem& problem, bool interactive, bool multi_pass);
// Reads `validation_passes`, once the task type is known.
void read_max_passes(const Yaml& limits, Problem& problem);

}  // namespace xorjudge::formats
