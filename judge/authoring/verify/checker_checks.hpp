// Tries a package's checker or interactor on output that a wrong submission could print.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge::authoring {

// The checker's ruling on an output that is `what`, from the cache if it is there.
TestResult run_checker_cached(engine::Engine& engine, const engine::PreparedProblem& prepared, const TestCase& test,
                              const Content& output, const std::string& what);

// Adds jobs that throw BadInput with what they find.
void add_checker_probes(engine::Engine& engine, const engine::PreparedProblem& prepared);

}  // namespace xorjudge::authoring
