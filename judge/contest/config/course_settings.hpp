// Reads what a course has in contest.yaml and problems.yaml: its sets, and the times and the points of its problems.
#pragma once

#include "base/yaml.hpp"
#include "contest/model/course/assignment.hpp"

namespace xorjudge::contest {

// The keys that a set may have besides its name, and that a problem may have besides its set.
constexpr const char* assignment_keys = "opens due late_penalty points hints editorial";

// Reads `sets` of contest.yaml. Each result has the terms of one set's problems. Throws BadInput.
std::vector<Assignment> read_problem_sets(const Yaml& list, const std::string& zone);

// Reads an entry of problems.yaml, whose own keys replace those of its set. Throws BadInput.
Assignment read_assignment(const Yaml& entry, const std::vector<Assignment>& sets, const std::string& zone);

}  // namespace xorjudge::contest
