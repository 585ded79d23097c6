// Turns a listing into the problem's groups and its cases, in order, each with the settings that it inherits.
#pragma once

#include "formats/icpc/case_listing.hpp"

namespace xorjudge {

void arrange_cases(Listing listing, Problem& problem);

}  // namespace xorjudge
