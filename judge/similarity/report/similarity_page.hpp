// The HTML report: one page with the clusters, the ranked pairs, and the programs of each pair side by side.
//
// Limits: the table has 2,000 pairs. The code is shown for 200 of them, or until the page has 20 MiB of code.
#pragma once

#include "similarity/comparison/comparison.hpp"

namespace xorjudge::similarity {

std::string similarity_page(const ProgramCollection& collection, const Comparison& comparison);

}  // namespace xorjudge::similarity
