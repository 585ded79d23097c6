// Submissions on all of a problem's cases, in parallel.
#pragma once

#include "engine/run/test_run.hpp"

namespace xorjudge::engine {

struct SubmissionRun {
    std::string name;
    const toolchain::Program* program = nullptr;
    TimeLimit time;
    std::function<bool(const TestCase&)> filter;  // empty: every case
    bool stops_at_tle = false;
    bool run_all = false;  // go on after a failed case
    TestResults results;   // those that are already there are kept
};

enum class ResultCache {
    off,
    on,
    refresh,  // run everything, and keep the results for next time
};

// Fills in the results that matter (see Relevance). Runs that cease to matter are stopped.
void run_tests(Engine& engine, const PreparedProblem& prepared, std::vector<SubmissionRun>& submissions,
               ResultCache cache);
// The same for one entrant from inside a job, a case at a time.
void run_tests_sequentially(Engine& engine, const PreparedProblem& prepared, SubmissionRun& submission,
                            ResultCache cache);

// The same for jobs that share an entrant's cases among them: the result judges one, by its index.
std::function<void(std::size_t)> make_test_runner(Engine& engine, const PreparedProblem& prepared,
                                                  SubmissionRun& submission, ResultCache cache);

// conclude(), with the package's own grader if it has one. Throws BadInput if that fails.
Judgement grade_results(Engine& engine, const PreparedProblem& prepared, TestResults results, bool run_all);

// Of all that a judgement depends on, besides the submission.
Digest tests_digest(Engine& engine, const PreparedProblem& prepared, Duration time_limit);

}  // namespace xorjudge::engine
