// The cases that a package ships in data/.
#pragma once

#include "formats/icpc/case_listing.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge {

Listing list_data_folder(Tree& tree, Problem& problem);

}  // namespace xorjudge
