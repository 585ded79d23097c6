// A problem that is ready to judge, and the cached steps that make the input and the answer of one of its test cases.
// Each step throws BadInput if the package's program fails.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

struct BuiltValidator {
    fs::path path;
    toolchain::Program program;
};

// A problem together with its built programs. Nothing changes it once prepare() has returned it, so any number of
// threads may read it.
struct PreparedProblem {
    Problem problem;
    std::optional<toolchain::Program> checker;
    std::vector<toolchain::Program> extra_checkers;
    std::optional<toolchain::Program> grader;
    std::vector<toolchain::Program> generators;  // as the problem's; those that no test case uses are not built
    std::vector<BuiltValidator> validators;  // those that can run here; for judging, only if a test case is generated
};

// A view of a test case that has its input and its answer. The test case must outlive it.
struct PreparedTestCase {
    // Throws if the test case lacks either, which is a bug in the caller.
    explicit PreparedTestCase(const TestCase& test);

    const TestCase& definition;
    const TestSettings& settings;
    Content input;
    Content answer;
};

// What a generator, a validator or the solution that makes an answer may use.
Limits generation_limits(const Problem& problem);

// Runs the test case's generator, and fills in the files that the test case does not have yet.
void generate_test(Engine& engine, const Problem& problem, const Program& generator, TestCase& test);

// Whether the generator makes another input when it is run again, in a later second than the first time. A generator
// that took long is run again only with `even_if_slow`.
bool is_nondeterministic(Engine& engine, const Problem& problem, const Program& generator, const TestCase& test,
                         bool even_if_slow);

// Runs a jury solution on the input, and returns what it printed. `path` names the solution in errors.
Content compute_answer(Engine& engine, const PreparedProblem& prepared, const fs::path& path, const Program& solution,
                       const TestCase& test);

}  // namespace xorjudge::engine
