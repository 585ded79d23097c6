// generators/generators.yaml, as BAPCtools defines it: the same names, numbers and seeds. A rule replaces a shipped
// case of the same name. Limit: 100,000 cases.
#pragma once

#include "formats/icpc/case_listing.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// Also fills in the problem's generators and solvers. The examples must have been read.
void add_generated_cases(PackageDir& dir, Problem& problem, CaseListing& listing);

}  // namespace xorjudge::formats
