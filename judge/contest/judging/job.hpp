// A job is one program to judge on one problem, and a JudgeReport is what comes back.
#pragma once

#include "contest/judging/fair_queue.hpp"
#include "contest/judging/loaded_problem.hpp"
#include "contest/judging/test_case_details.hpp"

namespace xorjudge::contest {

// What to do with a job's problem. A worker gets this as one blob.
struct JobRequest {
    Source source;
    bool runs_all_tests = false;       // Judging goes on after a failed test case.
    std::optional<Content> own_input;  // A sample run with this runs on it instead of the samples.
};

struct Job {
    QueueEntry queue_entry;  // A worker knows only the kind and the submission.
    std::shared_ptr<const LoadedProblem> problem;
    JobRequest request;
    std::string lease_id;  // On a worker, the id under which the server gave out this job.
};

// Everything that judging one job produced: the result for the scoreboard, and the details for the jury.
struct JudgeReport {
    JudgingResult result;
    std::string message;                // The compiler's output, or the reason for a JE.
    Json cases = Json::array();         // The test cases that were run. See test_cases_to_json().
    Json subtasks = Json::array();      // See subtask_result_to_json().
    std::optional<Millis> core_time;    // For how long the job had a core.
    std::optional<std::string> worker;  // The worker's name, unless the server judged it.
    bool may_be_interrupted = false;    // A signal from outside, as at a shutdown, may have caused the verdict.
    bool is_internal_error = false;     // The verdict is a JE that another attempt might not give.

    // The message, the test cases, the subtasks, the work and the worker, in the form that is stored and that the jury
    // reads.
    Json details() const;
};

// Records in `result` when judging started, and which round and version of the problem it is for.
void add_job_fields(const Job& job, Time started, JudgingResult& result);

JudgeReport internal_error_report(const Job& job, const std::string& reason, Time started);

}  // namespace xorjudge::contest
