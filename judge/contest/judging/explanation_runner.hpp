// Finds the explanation of one submission's failure.
#pragma once

#include "contest/judging/explanation_job.hpp"
#include "engine/scheduling/core_pool.hpp"

namespace xorjudge::contest {

// Builds the programs and searches, on the calling thread, which holds the claim. Only the claim's own exceptions
// escape: any other error is in the result.
ExplanationResult run_explanation(engine::Engine& engine, const ExplanationJob& job, engine::CoreClaim& claim);

}  // namespace xorjudge::contest
