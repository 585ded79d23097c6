// Runs a package's own C and C++ programs under AddressSanitizer and UndefinedBehaviorSanitizer: its generators,
// validators and checker, and its accepted solutions on every case.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge::authoring {

// Throws BadInput with what they report.
void check_under_sanitizers(engine::Engine& engine, const engine::PreparedProblem& prepared, Duration time_limit);

}  // namespace xorjudge::authoring
