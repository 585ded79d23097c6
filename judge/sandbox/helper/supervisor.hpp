// One run, on the helper's side.
#pragma once

#include "sandbox/helper/spawner.hpp"

namespace xorjudge::sandbox {

// Starts the program and holds it to its limits on CPU time, memory, files and tasks, while answering the judge.
// Nothing that it started is alive when this returns or throws.
Outcome run_supervised(Spawner& spawner, const StartRequest& start, std::vector<Descriptor> streams,
                       const Descriptor& instance_folder, const Channel& channel);

}  // namespace xorjudge::sandbox
