// Reads Polygon packages, standard or full: problem.xml, with programs that use testlib.
#pragma once

#include "formats/registry.hpp"

namespace xorjudge::formats {

void read_polygon(PackageDir& dir, Problem& problem);

}  // namespace xorjudge::formats
