// The part of a student's feedback that needs more runs: a small new input that the program fails, and the line where a
// C or C++ program crashes.
#pragma once

#include "classroom/class_folder.hpp"
#include "classroom/feedback/failure_text.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge::classroom {

// Explains failures on one problem, and keeps each text in the cache. The engine and the problem must outlive it. It
// runs jobs of its own, so use it from the thread that owns the engine.
class FailureExplainer {
public:
    FailureExplainer(engine::Engine& engine, const engine::PreparedProblem& prepared, Duration time_limit,
                     FeedbackLevel level, engine::ResultCacheMode cache)
        : engine_(engine), prepared_(prepared), time_limit_(time_limit), level_(level), cache_(cache) {}

    // Empty if the level asks for nothing, or if nothing is found. Throws BadInput if the problem has an error.
    std::string explain(const StudentSubmission& submission, const FailedTest& failure);

private:
    bool needs_counterexample(const FailedTest& failure) const;
    cache::CacheKey cache_key(const Source& source, const toolchain::Program& program, const FailedTest& failure);
    std::string search(const Source& source, const toolchain::Program& program, const FailedTest& failure);

    engine::Engine& engine_;
    const engine::PreparedProblem& prepared_;
    Duration time_limit_;
    FeedbackLevel level_;
    engine::ResultCacheMode cache_;
    // These two are made when they are first needed.
    std::optional<Digest> tests_digest_;
    std::optional<engine::PreparedProblem> with_validators_;
};

}  // namespace xorjudge::classroom
