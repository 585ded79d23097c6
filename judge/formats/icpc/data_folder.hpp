// The cases that a package ships in data/.
#pragma once

#include "formats/icpc/case_listing.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats {

CaseListing list_data_folder(PackageDir& dir, Problem& problem);

}  // namespace xorjudge::formats
