// The rules for time limits: how one is inferred from the jury solutions, and how long a run may go on.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// The slowest run among the test cases that the expectation covers.
Duration slowest_run(const Problem& problem, const Expectation& expectation, const TestResults& results);

// The smallest multiple of the resolution that leaves the margin above `slowest`.
Duration infer_time_limit(Duration slowest, const ProblemLimits& limits);

// Whether a time is so near the limit that noise could have decided the verdict.
bool is_borderline(Duration time, Duration limit);

// When a run is stopped: soon after the limit, but late enough to recognise a borderline time.
Duration kill_time_for(Duration limit);

}  // namespace xorjudge
