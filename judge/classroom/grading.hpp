// Judges all the submissions of a class. Each thread takes one program at a time, and keeps only its grade. The result
// of each test case is cached, so an interrupted run continues where it stopped.
#pragma once

#include "classroom/grades.hpp"
#include "classroom/problem_names.hpp"
#include "engine/engine.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge::classroom {

struct GradingOptions {
    bool partial = false;  // a pass-fail problem scores the share of test cases passed, and not 100 or 0
    engine::ResultCacheMode cache = engine::ResultCacheMode::on;
    std::vector<double> weights;  // by problem, or empty; each problem must then have a highest_score()
    std::vector<Timing> timings;  // by submission
    bool counts_last = false;     // and not the best
    FeedbackLevel feedback = FeedbackLevel::samples;
};

// Reads the class, and hides its folder from the programs that the engine runs. Throws UsageError and BadInput.
ClassFolder find_submissions(engine::Engine& engine, const fs::path& folder, const std::vector<Problem>& problems,
                             const ProblemAliases& aliases);

Gradebook grade_class(engine::Engine& engine, const ClassFolder& found, const std::vector<Problem>& problems,
                      const GradingOptions& options);

}  // namespace xorjudge::classroom
