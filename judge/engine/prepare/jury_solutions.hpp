// The package's example submissions, and the time limit that they give.
#pragma once

#include "engine/run/submission_run.hpp"

namespace xorjudge::engine {

struct BuiltJurySolution {
    const JurySolution* solution = nullptr;
    std::string language;
    toolchain::BuildResult build;
    std::string skip_reason;     // why, if its language is unknown or not installed
    TestResults timing_results;  // runs made to infer the time limit
};

// Adds the jobs that fill `built`, which must then stay where it is until they have run.
void add_jury_solution_builds(Engine& engine, const Problem& problem, std::vector<BuiltJurySolution>& built,
                              bool only_for_timing);

// The stated limit, or else the one inferred from the examples that must be fast. Throws BadInput.
Duration resolve_time_limit(Engine& engine, const PreparedProblem& prepared, std::vector<BuiltJurySolution>& built,
                            ResultCache cache);

}  // namespace xorjudge::engine
