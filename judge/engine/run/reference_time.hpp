#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// The time of the problem's reference solution on its slowest case, measured once and then cached; nothing if it has
// none that passes.
std::optional<Duration> reference_time(Engine& engine, const Problem& problem);

}  // namespace xorjudge::engine
