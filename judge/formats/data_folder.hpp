// The cases that a package ships in data/.
#pragma once

#include "formats/listing.hpp"
#include "formats/tree.hpp"

namespace xorjudge {

Listing list_data_folder(Tree& tree, Problem& problem);

}  // namespace xorjudge
