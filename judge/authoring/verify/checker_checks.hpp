// Tries a package's checker or interactor on output that a wrong submission could print.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge {

// The checker's ruling on an output that is `what`, from the cache if it is there.
CaseResult ruling_on(Engine& engine, const Prepared& prepared, const Case& test, const Content& output,
                     const std::string& what);

// Adds jobs that throw BadInput with what they find.
void add_checker_probes(Engine& engine, const Prepared& prepared);

}  // namespace xorjudge
