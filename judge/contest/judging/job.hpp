// One submission on its way through a judge, and what comes back.
#pragma once

#include <atomic>

#include "contest/judging/test_case_details.hpp"
#include "contest/judging/fair_queue.hpp"
#include "contest/judging/loaded_problem.hpp"
#include "engine/run/submission_run.hpp"

namespace xorjudge::contest {

struct Job {
    Ticket ticket;
    std::shared_ptr<const SetProblem> problem;
    Source source;
};

struct Report {
    Result result;
    Json details;                   // "message", the "cases" that were run, "work_ms", and "worker" if one judged it
    bool may_be_cut_short = false;  // by a signal that came from outside, as at a shutdown
    bool is_fault = false;          // a JE that another machine might not give
};

// A JE.
Report failure_of(const Job& job, const std::string& why, Time began);

// Compiles a first C++ program, so that no submission waits for the precompiled header. Throws Fault.
void precompile_header(Engine& engine);

// The steps of a job. Compiling and judging are for threads that hold a CoreClaim, and throw only what that does: a
// fault becomes the verdict JE.
class Hearing {
public:
    Hearing(Engine& engine, Job job, const std::atomic<bool>& is_stopping);
    Hearing(const Hearing&) = delete;
    Hearing& operator=(const Hearing&) = delete;

    const Job& job() const { return job_; }
    // Returns the number of cases to call judge() for, in any order and from any threads.
    std::size_t compile();
    void judge(std::size_t index);
    // `work` is the time that it has had cores for, and `shutdown_signal` one that ended any of its programs, or 0.
    Report conclude(Duration work, int shutdown_signal);

private:
    void guarded(const std::function<void()>& step);
    bool is_try() const { return job_.ticket.submission == 0; }

    Engine& engine_;
    Job job_;
    const Prepared& prepared_;
    const std::atomic<bool>& is_stopping_;
    Time began_ = wall_clock();
    Build build_;
    Entrant entrant_;
    std::function<void(std::size_t)> runner_;
    Words outputs_;  // of a try
    std::mutex mutex_;
    std::optional<std::string> fault_;
};

}  // namespace xorjudge::contest
