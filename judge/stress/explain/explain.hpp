// Says why a judged submission failed, within a few seconds.
#pragma once

#include "engine/run/judging.hpp"
#include "stress/results.hpp"

namespace xorjudge {

// Nothing for AC, CE and JE.
std::optional<Explanation> explain(Engine& engine, const JudgedSubmission& judged);

}  // namespace xorjudge
