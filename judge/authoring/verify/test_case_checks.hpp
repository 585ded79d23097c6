// Whether a package's cases, its validators and its generators do their jobs, for `verify`. All of these are warnings,
// except for data that differs from the published data.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge::authoring {

// Adds jobs, which throw what they find: validators that take junk, bounds that no case reaches, cases that are the
// same, answers that are all the same, generators that are not deterministic, and hashes that differ from the published
// ones.
void add_test_case_checks(engine::Engine& engine, const engine::PreparedProblem& prepared);

}  // namespace xorjudge::authoring
