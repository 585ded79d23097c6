// How fast the jury's own solution is, for a student to compare with.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// The time of the problem's reference solution on its slowest test case. It is measured once and then cached. Nothing
// if the problem has no such solution that passes.
std::optional<Duration> reference_time(Engine& engine, const Problem& problem);

}  // namespace xorjudge::engine
