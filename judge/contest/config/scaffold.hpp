// Writes the YAML files of a new contest.
#pragma once

#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {

std::string contest_yaml(const Rules& rules);
// contest.yaml for a course. The sets are those of the problems.
std::string course_yaml(const Rules& rules, const std::vector<ProblemConfig>& entries);
// Gives a label and a balloon colour to each problem that has none.
void add_labels_and_colours(std::vector<ProblemConfig>& entries);
std::string problems_yaml(const std::vector<ProblemConfig>& entries);
std::string accounts_yaml(const AccountConfigs& accounts);

// Returns the valid id that is closest to `name`.
std::string to_clics_id(const std::string& name);

}  // namespace xorjudge::contest
