// problem.yaml: the type, the limits and the constants.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"

namespace xorjudge::formats {

Format read_version(const Yaml& root);
// For the format that the problem already has.
void read_problem_yaml(const Yaml& root, Problem& problem);

// A name or a map with one, or a list of those.
void check_persons(const Yaml& persons);

}  // namespace xorjudge::formats
