// Estimates a program's time complexity from timings on inputs of different sizes.
#pragma once

#include <functional>

#include "stress/results.hpp"

namespace xorjudge::stress {

// Doubles the size until a run times out, and then measures a few sizes between the last two.
std::vector<TimingSample> sample_timings(const std::function<std::optional<TimingSample>(std::uint64_t size)>& time_at);

// Names a complexity class only if at least three runs take clearly longer than start-up, and all of them fit it.
ComplexityEstimate fit_complexity(std::vector<TimingSample> timings);

}  // namespace xorjudge::stress
