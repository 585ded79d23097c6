// The checks that `verify` makes of a package's test data and of its own programs.
//
// Each check is a job that throws BadInput with what it finds. The job graph collects the diagnostics of all jobs, so
// one mistake does not hide another.
#pragma once

#include "engine/prepare/preparation.hpp"
#include "formats/icpc/generators/checksum_file.hpp"

namespace xorjudge::authoring {

using engine::Engine, engine::PreparedProblem;

// Runs all of the checks below, except the one under sanitizers. It also checks what the package itself specifies: its
// invalid inputs, its valid and invalid outputs, its required patterns and its checksum file.
Diagnostics check_test_data(Engine& engine, const PreparedProblem& prepared);

// Adds the checks for weak test data: validators that accept malformed input, bounds that no test case reaches,
// duplicate test cases, equal answers, and generators that are not deterministic or do not give the published data.
void add_test_case_checks(Engine& engine, const PreparedProblem& prepared);

// Adds the checks that run the checker or interactor on output that a wrong submission could print.
void add_checker_probes(Engine& engine, const PreparedProblem& prepared);

// Runs the C and C++ generators, validators, checker and accepted solutions under AddressSanitizer and
// UndefinedBehaviorSanitizer. Throws BadInput with what they report.
void check_under_sanitizers(Engine& engine, const PreparedProblem& prepared, Duration time_limit);

// The checker's result for an output, from the cache if possible. `what` describes the output in progress messages.
TestResult run_checker_cached(Engine& engine, const PreparedProblem& prepared, const TestCase& test,
                              const Content& output, const std::string& what);

// The checksums of the inputs and answers that generators.yaml produces.
formats::Checksums generated_checksums(Engine& engine, const PreparedProblem& prepared);

// Says which files have different checksums, as in "2 files, starting with secret/a.in". Returns nothing if none do.
std::optional<std::string> describe_differences(const formats::Checksums& expected, const formats::Checksums& actual);

[[noreturn]] inline void throw_diagnostic(Severity severity, const Position& position, const std::string& message) {
    throw BadInput(Diagnostics{{severity, position, message}});
}

}  // namespace xorjudge::authoring
