// Deciding whether output is right, with the default checker or the package's own.
#pragma once

#include "engine/prepare/preparation.hpp"
#include "formats/testlib.hpp"
#include "problem/scoring/scoring.hpp"

namespace xorjudge::engine {

struct CheckerResult {
    TestResult result;  // AC, WA or JE, without the submission's measurements
    ScoreFiles score_files;
    std::optional<Content> next_input;
};

// What a ruling depends on, besides the input and the output.
void add_checker_inputs(cache::CacheKey& key, cache::Cache& cache, const PreparedProblem& prepared,
                        const TestCase& test);

// The checking of one case. A package's checker keeps its feedback folder from pass to pass.
class Checker {
public:
    Checker(Engine& engine, const PreparedProblem& prepared, const TestCase& test);

    CheckerResult check(const Content& input, const Content& output);

    // For an interactor: the party to talk to, which may have to wait `patience` for the submission; then its ruling.
    sandbox::InteractiveSide interactor(const Content& input, Duration extra_wall_time);
    CheckerResult read_result(const sandbox::RunResult& run);
    int accepting_exit_code() const;
    // A testlib interactor writes these for the further checker to read.
    Content interactor_output() const;
    CheckerResult run_extra_checkers(const Content& input, const Content& output);

private:
    void set_up(const toolchain::Program& checker, const Content& input, const Content& output);
    CheckerResult check_with(const toolchain::Program& checker, const Content& input, const Content& output);
    bool is_interactor() const;
    formats::TestlibReport testlib_report(const sandbox::RunResult& run) const;
    CheckerResult read_testlib_result(const sandbox::RunResult& run) const;
    CheckerResult judge_error(const std::string& what) const;

    Engine& engine_;
    const PreparedProblem& prepared_;
    const TestCase& test_;
    const toolchain::Program* checker_ = nullptr;  // whose cell it is
    sandbox::Sandbox::Lease instance_;
    sandbox::Command command_;
};

}  // namespace xorjudge::engine
