// One run, on the helper's side.
#pragma once

#include "sandbox/helper/spawner.hpp"

namespace xorjudge {

// Starts the program and holds it to its limits on CPU time, memory, files and tasks, while answering the judge.
// Nothing that it started is alive when this returns or throws.
Outcome watch(Spawner& spawner, const Start& start, std::vector<Descriptor> streams, const Descriptor& cell_folder,
              const Channel& channel);

}  // namespace xorjudge
