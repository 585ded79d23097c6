// Adds a test case to a package in the ICPC format, as files under data/.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

// The name of every added test case starts with this.
constexpr std::string_view added_case_prefix = "audit-";

// Writes the test case beside the one whose settings it has, under a name made from its input. Returns its .in file.
// Without `force`, throws UsageError if one of its files already exists with other contents.
fs::path add_test_case(const Problem& problem, const TestCase& test, bool force);

}  // namespace xorjudge::formats
