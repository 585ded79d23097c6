// Says why a judged submission failed, within a few seconds.
#pragma once

#include "engine/run/judging.hpp"
#include "stress/results.hpp"

namespace xorjudge::stress {

// Nothing for AC, CE and JE.
std::optional<Explanation> explain_failure(engine::Engine& engine, const engine::JudgedSubmission& judged);

}  // namespace xorjudge::stress
