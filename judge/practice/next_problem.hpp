// Chooses the bundled problem that a student should solve next.
#pragma once

#include <span>

#include "practice/progress_store.hpp"
#include "practice/tracks.hpp"

namespace xorjudge::practice {

// Chooses among the unsolved problems whose prerequisites are solved. The student stays in the track of the problem
// that was solved last, unless that means a jump in difficulty. Otherwise the easiest problem is next. Returns null if
// every problem is solved.
const TrackEntry* choose_next_problem(std::span<const TrackEntry> entries, const ProgressByProblem& progress);

}  // namespace xorjudge::practice
