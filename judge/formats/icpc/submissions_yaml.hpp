// The example submissions, and what their folders and submissions.yaml declare of them.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge {

void read_examples(Tree& tree, Problem& problem);

// Once the cases are known: refuses declarations that cover no case or that contradict each other.
void check_expectations(const Problem& problem);

}  // namespace xorjudge
