// Compiles one job's program, runs it on the test cases, and makes the report.
#pragma once

#include <atomic>

#include "contest/judging/job.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge::contest {

// One job while it is judged. It owns the compiled program and the results so far.
//
// One thread calls compile(), then any threads call judge(), and at last one calls finish(). The threads that compile
// and judge must hold a CoreClaim. Only the claim's own exceptions escape: any other error becomes the verdict JE.
class JobRunner {
public:
    JobRunner(engine::Engine& engine, Job job, const std::atomic<bool>& is_stopping);

    const Job& job() const { return job_; }
    // Returns the number of test cases. Call judge() once for each, in any order.
    std::size_t compile();
    void judge(std::size_t index);
    // `work` is how long the job has had a core. `was_signalled` says that a signal from outside ended a program of it.
    JudgeReport finish(Duration work, bool was_signalled);

private:
    void catch_errors(const std::function<void()>& step);
    void run_on_own_input(const Content& input);
    bool is_sample_run() const { return job_.queue_entry.is_sample_run(); }

    engine::Engine& engine_;
    Job job_;
    const engine::PreparedProblem& prepared_;
    const std::atomic<bool>& is_stopping_;
    Time started_ = wall_clock();
    toolchain::BuildResult build_;
    engine::SubmissionRun submission_run_;
    std::function<void(std::size_t)> runner_;
    std::optional<TestResult> own_result_;  // Of the run on the team's own input.
    Strings outputs_;                       // What a sample run printed, by test case.
    std::mutex mutex_;                      // Guards error_.
    std::optional<std::string> error_;
};

}  // namespace xorjudge::contest
