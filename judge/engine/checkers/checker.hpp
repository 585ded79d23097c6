// Decides whether an output is right, with the default checker or with the package's own.
#pragma once

#include "engine/checkers/protocol.hpp"

namespace xorjudge::engine {

// Adds all that a checker's result depends on, besides the input and the output.
void add_checker_inputs(CacheKey& key, cache::Cache& cache, const PreparedProblem& prepared, const TestCase& test);

// The checker or interactor for one test case, in any protocol. It owns the sandbox of the checker that ran last, so
// that a checker keeps its feedback folder from pass to pass. One thread uses it.
class Checker {
public:
    // The test case must have its input and its answer.
    Checker(Engine& engine, const PreparedProblem& prepared, const TestCase& test)
        : engine_(engine), prepared_(prepared), test_(test), rules_(protocol_rules(prepared.problem)) {}
    Checker(const Checker&) = delete;

    // Runs the checker, and then the extra checkers if it accepts.
    CheckerResult check(const Content& input, const Content& output);
    CheckerResult run_extra_checkers(const Content& input, const Content& output);

    // Sets up the interactor, which may have to wait `extra_wall_time` for the submission.
    sandbox::InteractiveSide interactor(const Content& input, Duration extra_wall_time);
    // The same for a manager, which may use `time` of CPU time.
    sandbox::InteractiveSide manager(const Content& input, Duration time, Duration extra_wall_time);
    // These two are for after the interactor has run.
    CheckerResult read_result(const RunResult& run_result) const { return rules_.read_result(*process_, run_result); }
    Content interactor_output() const;

private:
    void set_up(const Source& source, const Program& program, const Content& input, const Content& output);
    CheckerResult check_with(const Source& source, const Program& program, const Content& input, const Content& output);

    Engine& engine_;
    const PreparedProblem& prepared_;
    PreparedTestCase test_;
    ProtocolRules rules_;
    std::optional<CheckerProcess> process_;
};

}  // namespace xorjudge::engine
