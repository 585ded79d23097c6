// The three cached steps that make one case. Each throws BadInput when the package's program fails.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// Fills in the files that the generator makes and the rule does not give itself.
void generate_test(Engine& engine, const Problem& problem, const toolchain::Program& generator, TestCase& test);

// Whether the generator makes another input when it is run again, in a later second than the first time. One that took
// long is run again only if `insists`.
bool is_nondeterministic(Engine& engine, const Problem& problem, const toolchain::Program& generator,
                         const TestCase& test, bool even_if_slow);

// A guess is a piece of an input that is being shrunk. It is not worth caching, and a validator that it sends into a
// long loop has refused it. So has one that junk does, but that is cached.
enum class InputKind { real, shrink_candidate, malformed };

struct ValidationResult {
    std::string error;   // empty for a valid input
    std::string bounds;  // which of them the input reaches, in the words of testlib's overview log

    auto members() { return std::tie(error, bounds); }
};
ValidationResult run_validator(Engine& engine, const Problem& problem, const fs::path& path,
                               const toolchain::Program& validator, const TestCase& test, InputKind kind);

Content compute_answer(Engine& engine, const Problem& problem, const fs::path& path, const toolchain::Program& solution,
                       const TestCase& test);

}  // namespace xorjudge::engine
