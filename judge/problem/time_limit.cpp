#include "problem/time_limit.hpp"

#include <algorithm>

namespace xorjudge {

Duration slowest_run(const Problem& problem, const Expectation& expectation, const TestResults& results) {
    Duration slowest{};
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (results[i] && expectation.covers(problem.cases[i].name)) slowest = std::max(slowest, results[i]->cpu);
    }
    return slowest;
}

Duration infer_time_limit(Duration slowest, const ProblemLimits& limits) {
    const Duration step = limits.time_resolution;
    return step * std::max<Duration::rep>(1, (scaled(slowest, limits.accepted_margin) + step - Duration(1)) / step);
}

bool is_borderline(Duration time, Duration limit) {
    return time >= limit - limit / 10 && time <= kill_time_for(limit);
}

Duration kill_time_for(Duration limit) {
    return limit + limit / 10;
}

}  // namespace xorjudge
