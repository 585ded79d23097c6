// A job is one program to judge on one problem, and a JudgeReport is what comes back. Jobs come from a JobSource: the
// server's own queue, or a worker's connection to the server.
#pragma once

#include "contest/judging/fair_queue.hpp"
#include "contest/judging/loaded_problem.hpp"
#include "contest/judging/test_case_details.hpp"

namespace xorjudge::contest {

struct Job {
    QueueEntry queue_entry;  // A worker knows only the kind and the submission.
    std::shared_ptr<const LoadedProblem> problem;
    Source source;
    std::string lease_id;  // On a worker, the id under which the server gave out this job.
};

// Everything that judging one job produced: the result for the scoreboard, and the details for the jury.
struct JudgeReport {
    JudgingResult result;
    std::string message;                // The compiler's output, or the reason for a JE.
    Json cases = Json::array();         // The test cases that were run. See test_cases_to_json().
    std::optional<Millis> core_time;    // For how long the job had a core.
    std::optional<std::string> worker;  // The worker's name, unless the server judged it.
    bool may_be_interrupted = false;    // A signal from outside, as at a shutdown, may have caused the verdict.
    bool is_internal_error = false;     // The verdict is a JE that another attempt might not give.

    // The message, the test cases, the work and the worker, in the form that is stored and that the jury reads.
    Json details() const;
};

// Records in `result` when judging started, and which round and version of the problem it is for.
void add_job_fields(const Job& job, Time started, JudgingResult& result);

JudgeReport internal_error_report(const Job& job, const std::string& reason, Time started);

// The interface through which a JudgePool gets jobs and reports results. The pool calls these methods from several
// threads at once.
class JobSource {
public:
    virtual ~JobSource() = default;

    // Returns the next job, or nothing, without waiting. With no free core, the job would share one with longer jobs.
    virtual std::optional<Job> take(bool has_free_core) = 0;
    // If this throws InternalError, the pool calls it again a little later.
    virtual void report_result(const Job& job, const JudgeReport& report) = 0;
    // Returns a counter that increases when there may be a new job. Waits until it is not `seen`, or for `timeout`.
    virtual std::size_t wait_for_activity(std::size_t seen, Duration timeout) = 0;

    // Reloads the problems, repairs the cache and trims it, as needed, while judging goes on. One thread calls this
    // many times a second, and only that thread uses the engine's job graph.
    virtual void maintain() = 0;
};

}  // namespace xorjudge::contest
