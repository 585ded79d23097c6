// The files of a new contest.
#pragma once

#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {

std::string contest_yaml(const Rules& rules);
// Each gets a label and a balloon's colour.
std::string problems_yaml(const Words& ids);
std::string accounts_yaml(const std::vector<Enrolment>& enrolments);

// As near to `name` as an id can be.
std::string identifier_for(const std::string& name);

}  // namespace xorjudge::contest
