// Checks of a package's data and of its own programs, for `verify`.
#pragma once

#include "engine/prepare/preparation.hpp"
#include "formats/icpc/generators/checksum_file.hpp"

namespace xorjudge::authoring {

// Whether the validators refuse the invalid inputs; whether the checker rules rightly on the outputs that the package
// gives, and on junk; whether cases match their patterns and the hash lock.
Diagnostics check_test_data(engine::Engine& engine, const engine::PreparedProblem& prepared);

formats::Checksums generated_hashes(engine::Engine& engine, const engine::PreparedProblem& prepared);

}  // namespace xorjudge::authoring
