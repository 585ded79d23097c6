// The cached steps that make the input and the answer of one test case. Each throws BadInput if the package's program
// fails.
#pragma once

#include "engine/engine.hpp"
#include "engine/prepare/prepared_problem.hpp"

namespace xorjudge::engine {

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
