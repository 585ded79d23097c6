// Adds cases to a package in the ICPC format, as files under data/.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

constexpr std::string_view added_case_prefix = "audit-";

// Beside the case that it is `like`, under a name made from its input. Returns its .in file. Without `force`, throws
// UsageError if one of its files is there already with other bytes.
fs::path add_test_case(const Problem& problem, const TestCase& test, bool force);

}  // namespace xorjudge::formats
