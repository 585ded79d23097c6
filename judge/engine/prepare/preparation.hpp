// Makes a problem ready to judge: builds its programs, and generates, validates and answers its cases.
#pragma once

#include "engine/prepare/build.hpp"
#include "engine/prepare/generation.hpp"

namespace xorjudge::engine {

struct BuiltValidator {
    fs::path path;
    toolchain::Program program;
};

struct PreparedProblem {
    Problem problem;  // every case now has its input and its answer
    std::optional<toolchain::Program> checker;
    std::vector<toolchain::Program> extra_checkers;
    std::optional<toolchain::Program> grader;
    std::vector<toolchain::Program> generators;  // as the problem's; those that no case uses are not built
    std::vector<BuiltValidator> validators;      // those that can run here; for judging, only if a case is generated
};

enum class PrepareFor {
    judging,      // shipped cases are taken on trust
    extra_tests,  // likewise, but more inputs will come, so the validators are built
    verifying,    // they are validated too, and the cases that test the validators are made
};

// Also runs whatever the caller has added to the engine's jobs. Throws BadInput.
PreparedProblem prepare(Engine& engine, Problem problem, PrepareFor purpose, BuildMode mode = BuildMode::normal);

// Whether a program must run before the statement can show all the samples.
bool needs_sample_generation(const Problem& problem);
// Makes the samples and drops the other cases, for a statement. Throws BadInput.
Problem prepare_samples(Engine& engine, Problem problem);

// For a problem that was prepared for judging, and is now to be extended.
PreparedProblem with_validators(Engine& engine, PreparedProblem prepared);

// What the first validator to refuse the case's input says; nothing if all accept it.
std::optional<std::string> validate_input(Engine& engine, const PreparedProblem& prepared, const TestCase& test,
                                          InputKind kind = InputKind::real);

}  // namespace xorjudge::engine
