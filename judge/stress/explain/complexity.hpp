// How a program's time grows with the size of its input.
#pragma once

#include <functional>

#include "stress/results.hpp"

namespace xorjudge::stress {

// Asks for ever larger sizes until a run is cut off, and then for a few between the last two.
std::vector<TimingSample> sample_timings(const std::function<std::optional<TimingSample>(std::uint64_t size)>& time_at);

// Names a law only if at least three runs stand clear of the start-up time, and all lie near one line.
ComplexityEstimate fit_complexity(std::vector<TimingSample> timings);

}  // namespace xorjudge::stress
