// Turns a listing into the problem's groups and its cases, in order, each with the settings that it inherits.
#pragma once

#include "formats/icpc/case_listing.hpp"

namespace xorjudge::formats {

void arrange_cases(CaseListing listing, Problem& problem);

}  // namespace xorjudge::formats
