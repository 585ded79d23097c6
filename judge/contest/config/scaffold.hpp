// Writes the YAML files of a new contest.
#pragma once

#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {

std::string contest_yaml(const Rules& rules);
// Each problem gets a label and a balloon colour.
std::string problems_yaml(const Strings& ids);
std::string accounts_yaml(const AccountConfigs& accounts);

// Returns the valid id that is closest to `name`.
std::string to_clics_id(const std::string& name);

}  // namespace xorjudge::contest
