// Turns the engine's judgement of a submission into the scores that the scoreboard counts.
#pragma once

#include "contest/judging/loaded_problem.hpp"

namespace xorjudge::contest {

// Sets the score, the subtasks' scores and `is_partial`. A problem without scoring gives full points for AC.
void add_score(const LoadedProblem& loaded, const Judgement& judgement, JudgingResult& result);

}  // namespace xorjudge::contest
