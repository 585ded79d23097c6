// One submission on one case: the verdict rules.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge::engine {

struct TimeLimit {
    Duration limit{};
    Duration kill_time{};  // where the run is ended; above the limit, to see by how much it was exceeded
    bool runs_past_output_limit =
        false;  // the output limit does not end the run, so that an endless printer is too slow
};

// From inside a job. A borderline time is measured again, and the lower one stands. No other job runs meanwhile, except
// in a contest, where other teams' short jobs do. The result means nothing once `abandon` has said true.
TestResult judge_test(Engine& engine, const PreparedProblem& prepared, const toolchain::Program& program,
                      const TestCase& test, const TimeLimit& time, const sandbox::ShouldCancel& should_cancel);

// One run, with no second timing, for inputs that come by the thousand. Output that is the answer byte for byte passes
// without the checker, and so without a score. `output` gets what the last pass printed.
TestResult judge_test_once(Engine& engine, const PreparedProblem& prepared, const toolchain::Program& program,
                           const TestCase& test, const TimeLimit& time, const sandbox::ShouldCancel& should_cancel,
                           Content& output);

// The answer to a case of an interactive Polygon problem: what the interactor writes down of the model solution. Throws
// BadInput.
Content interactor_output(Engine& engine, const PreparedProblem& prepared, const toolchain::Program& solution,
                          TestCase test);

// What a submission may use on a case of the problem.
sandbox::Limits submission_limits(const Problem& problem, Duration time);

}  // namespace xorjudge::engine
