// The rules for time limits: how one is inferred from the jury solutions, and how long a run may go on.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// The slowest run among the test cases that the expectation covers.
inline Duration slowest_run(const Problem& problem, const Expectation& expectation, const TestResults& results) {
    Duration slowest{};
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (results[i] && expectation.covers(problem.cases[i])) slowest = std::max(slowest, results[i]->cpu);
    }
    return slowest;
}

// The smallest multiple of the resolution that leaves the margin above `slowest`.
inline Duration infer_time_limit(Duration slowest, const ProblemLimits& limits) {
    const Duration step = limits.time_resolution;
    return step * std::max<Duration::rep>(1, (scaled(slowest, limits.accepted_margin) + step - Duration(1)) / step);
}

// When a run is stopped: soon after the limit, but late enough to recognise a borderline time.
inline Duration kill_time_for(Duration limit) {
    return limit + limit / 10;
}

// Whether a time is so near the limit that noise could have decided the verdict.
inline bool is_borderline(Duration time, Duration limit) {
    return time >= limit - limit / 10 && time <= kill_time_for(limit);
}

}  // namespace xorjudge
