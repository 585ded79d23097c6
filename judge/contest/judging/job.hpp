// One submission on its way through a judge, and what comes back.
#pragma once

#include <atomic>

#include "contest/judging/fair_queue.hpp"
#include "contest/judging/loaded_problem.hpp"
#include "contest/judging/test_case_details.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge::contest {

struct Job {
    QueueEntry queue_entry;
    std::shared_ptr<const LoadedProblem> problem;
    Source source;
};

struct JudgeReport {
    JudgingResult result;
    Json details;                     // "message", the "cases" that were run, "work_ms", and "worker" if one judged it
    bool may_be_interrupted = false;  // by a signal that came from outside, as at a shutdown
    bool is_internal_error = false;   // a JE that another machine might not give
};

// A JE.
JudgeReport internal_error_report(const Job& job, const std::string& why, Time began);

// Compiles a first C++ program, so that no submission waits for the precompiled header. Throws Fault.
void warm_up_cpp_compiler(engine::Engine& engine);

// The steps of a job. Compiling and judging are for threads that hold a CoreClaim, and throw only what that does: a
// fault becomes the verdict JE.
class JudgingRun {
public:
    JudgingRun(engine::Engine& engine, Job job, const std::atomic<bool>& is_stopping);
    JudgingRun(const JudgingRun&) = delete;
    JudgingRun& operator=(const JudgingRun&) = delete;

    const Job& job() const { return job_; }
    // Returns the number of cases to call judge() for, in any order and from any threads.
    std::size_t compile();
    void judge(std::size_t index);
    // `work` is the time that it has had cores for, and `shutdown_signal` one that ended any of its programs, or 0.
    JudgeReport finish(Duration work, int shutdown_signal);

private:
    void catch_errors(const std::function<void()>& step);
    bool is_sample_run() const { return job_.queue_entry.submission == 0; }

    engine::Engine& engine_;
    Job job_;
    const engine::PreparedProblem& prepared_;
    const std::atomic<bool>& is_stopping_;
    Time began_ = wall_clock();
    toolchain::BuildResult build_;
    engine::SubmissionRun submission_run_;
    std::function<void(std::size_t)> runner_;
    Strings outputs_;  // of a try
    std::mutex mutex_;
    std::optional<std::string> error_;
};

}  // namespace xorjudge::contest
