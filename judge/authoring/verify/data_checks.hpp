// Checks of a package's data and of its own programs, for `verify`.
#pragma once

#include "engine/prepare/preparation.hpp"
#include "formats/icpc/generators/checksum_file.hpp"

namespace xorjudge {

// Whether the validators refuse the invalid inputs; whether the checker rules rightly on the outputs that the package
// gives, and on junk; whether cases match their patterns and the hash lock.
Diagnostics review_data(Engine& engine, const Prepared& prepared);

Hashes generated_hashes(Engine& engine, const Prepared& prepared);

}  // namespace xorjudge
