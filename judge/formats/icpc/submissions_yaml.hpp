// The example submissions, and what their folders and submissions.yaml declare of them.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::formats {

void read_jury_solutions(PackageDir& dir, Problem& problem);

// Once the cases are known: refuses declarations that cover no case or that contradict each other.
void validate_expectations(const Problem& problem);

}  // namespace xorjudge::formats
