// Runs a script that a reader needs in order to read a package, such as one that prints the list of test cases.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// Builds the script and runs it in the sandbox, or takes the result from the cache. Returns its standard output. It
// starts an engine of its own, since a package is often read when there is none. Throws BadInput.
std::string run_package_script(const EngineSettings& settings, const PackageScript& script);

}  // namespace xorjudge::engine
