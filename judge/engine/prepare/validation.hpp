// Runs the package's input validators.
#pragma once

#include "engine/prepare/build.hpp"
#include "engine/prepare/generation.hpp"

namespace xorjudge::engine {

enum class InputKind {
    real,  // the input of a test case
    // These two get little time, and a validator that exceeds it has rejected them.
    shrink_candidate,  // a piece of an input that is being shrunk; the result is not cached
    malformed,         // made to test the validator
};

struct ValidationResult {
    std::optional<std::string> error;  // the validator's name, and why it did not accept the input
    std::string bounds;                // which bounds a valid input reaches, in the words of testlib's overview log
    // The validator exceeded a limit on a real input, so nobody knows whether that input is valid.
    bool exceeded_limit = false;
};

// Builds a program or a .ctd script. Throws like build_tool().
Program build_validator(Engine& engine, const Problem& problem, const Source& source,
                        BuildMode mode = BuildMode::normal);

ValidationResult run_validator(Engine& engine, const Problem& problem, const fs::path& path, const Program& validator,
                               const TestCase& test, InputKind kind);

// The message of the first validator that rejects the input; nothing if all accept it. Throws BadInput if a validator
// exceeds a limit on a real input.
std::optional<std::string> validate_input(Engine& engine, const PreparedProblem& prepared, const TestCase& test,
                                          InputKind kind = InputKind::real);

// Why an input was not accepted.
struct InputFailure {
    Diagnostic diagnostic;  // an error with the validator's message, or a warning if it exceeds a limit on a real input
    std::optional<Diagnostic> script_error;  // if a .ctd script could not carry out a command: that line, and why
};

// Like validate_input(), without throwing.
std::optional<InputFailure> check_test_input(Engine& engine, const PreparedProblem& prepared, const TestCase& test,
                                             InputKind kind);

// Adds the jobs that fill `prepared.validators`, and returns the last of them. A validator that cannot run on this
// machine is left out, with a warning. In a lenient package, so is a .ctd script with a syntax error, but it adds an
// error to the problem's warnings, so that verifying fails.
JobGraph::JobId add_validator_builds(Engine& engine, PreparedProblem& prepared, BuildMode mode);

}  // namespace xorjudge::engine
