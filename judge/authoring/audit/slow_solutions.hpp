// Checks that the C and C++ jury solutions that must be too slow are still far too slow with a contestant's pragmas.
#pragma once

#include "engine/run/submission_run.hpp"

namespace xorjudge::authoring {

// A slow solution is safely too slow if it needs this many times the time limit. A contest's computer may be faster
// than this one, and a contestant's loop may be tighter than the jury's.
constexpr int brute_force_margin = 3;

// A solution that must be too slow, but whose optimized build gives the right answers within the margin.
struct FastBruteForce {
    std::string solution;      // such as "brute_force/a.cpp"
    std::string subtask;       // that it must be too slow for; empty if that is not one subtask
    bool is_narrowed = false;  // its 64-bit integers were also made 32-bit ones
    std::string slowest_test;
    Duration time{};  // on that test case
    bool passes = false;
};

struct SlowSolutionsResult {
    Strings solutions;  // the names of those that were optimized and run
    std::vector<FastBruteForce> too_fast;
};

// Checks those of the solutions that must be too slow somewhere. It runs jobs of its own.
SlowSolutionsResult check_slow_solutions(engine::Engine& engine, const engine::PreparedProblem& prepared,
                                         const std::vector<const JurySolution*>& c_or_cpp_solutions,
                                         Duration time_limit, engine::ResultCacheMode cache, Diagnostics& warnings);

}  // namespace xorjudge::authoring
