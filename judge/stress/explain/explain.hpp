// Explains a failed submission within a few seconds: with a small failing input, the line and cause of a crash, or an
// estimate of the time complexity.
#pragma once

#include "engine/run/judging.hpp"
#include "stress/results.hpp"

namespace xorjudge::stress {

// Returns nothing for AC, CE and JE.
std::optional<Explanation> explain_failure(engine::Engine& engine, const engine::JudgedSubmission& judged);

}  // namespace xorjudge::stress
