// Submissions on all of a problem's cases, in parallel.
#pragma once

#include "engine/run/test_run.hpp"

namespace xorjudge {

struct Entrant {
    std::string name;
    const Program* program = nullptr;
    TimeLimit time;
    std::function<bool(const Case&)> wants;  // empty: every case
    bool gives_up_when_slow = false;
    bool all = false;     // go on after a failed case
    CaseResults results;  // those that are already there are kept
};

enum class ResultCache {
    off,
    on,
    refresh,  // run everything, and keep the results for next time
};

// Fills in the results that matter (see Relevance). Runs that cease to matter are stopped.
void run_cases(Engine& engine, const Prepared& prepared, std::vector<Entrant>& entrants, ResultCache cache);
// The same for one entrant from inside a job, a case at a time.
void run_cases_in_turn(Engine& engine, const Prepared& prepared, Entrant& entrant, ResultCache cache);

// The same for jobs that share an entrant's cases among them: the result judges one, by its index.
std::function<void(std::size_t)> case_runner(Engine& engine, const Prepared& prepared, Entrant& entrant,
                                             ResultCache cache);

// conclude(), with the package's own grader if it has one. Throws BadInput if that fails.
Judgement judgement_of(Engine& engine, const Prepared& prepared, CaseResults results, bool all);

// Of all that a judgement depends on, besides the submission.
Digest key_of_cases(Engine& engine, const Prepared& prepared, Duration time_limit);

}  // namespace xorjudge
