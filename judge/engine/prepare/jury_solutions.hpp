// The package's example submissions, and the time limit that they give.
#pragma once

#include "engine/run/submission_run.hpp"

namespace xorjudge {

struct BuiltExample {
    const Example* example = nullptr;
    std::string language;
    Build build;
    std::string not_run;  // why, if its language is unknown or not installed
    CaseResults timed;    // runs made to infer the time limit
};

// Adds the jobs that fill `built`, which must then stay where it is until they have run.
void add_example_builds(Engine& engine, const Problem& problem, std::vector<BuiltExample>& built, bool only_for_timing);

// The stated limit, or else the one inferred from the examples that must be fast. Throws BadInput.
Duration settle_time_limit(Engine& engine, const Prepared& prepared, std::vector<BuiltExample>& built,
                           ResultCache cache);

}  // namespace xorjudge
