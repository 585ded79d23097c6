// How a program's time grows with the size of its input.
#pragma once

#include <functional>

#include "stress/results.hpp"

namespace xorjudge {

// Asks for ever larger sizes until a run is cut off, and then for a few between the last two.
std::vector<Timing> sample_timings(const std::function<std::optional<Timing>(std::uint64_t size)>& time_at);

// Names a law only if at least three runs stand clear of the start-up time, and all lie near one line.
Growth fit_growth(std::vector<Timing> timings);

}  // namespace xorjudge
