// Submissions on all of a problem's cases, in parallel.
#pragma once

#include "engine/trial.hpp"

namespace xorjudge {

struct Entrant {
    std::string name;
    const Program* program = nullptr;
    TimeLimit time;
    std::function<bool(const Case&)> wants;  // empty: every case
    bool gives_up_when_slow = false;
    CaseResults results;  // those that are already there are kept
};

enum class ResultCache {
    off,
    on,
    refresh,  // run everything, and keep the results for next time
};

// Fills in the results that matter (see Relevance). Runs that cease to matter are stopped.
void run_cases(Engine& engine, const Prepared& prepared, std::vector<Entrant>& entrants, bool all, ResultCache cache);

}  // namespace xorjudge
