// Runs a package's own C and C++ programs under AddressSanitizer and UndefinedBehaviorSanitizer: its generators,
// validators and checker, and its accepted solutions on every case.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge {

// Throws BadInput with what they report.
void review_under_sanitizers(Engine& engine, const Prepared& prepared, Duration time_limit);

}  // namespace xorjudge
