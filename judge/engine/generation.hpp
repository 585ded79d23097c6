// The three cached steps that make one case. Each throws BadInput when the package's program fails.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge {

// Fills in the files that the generator makes and the rule does not give itself.
void generate_case(Engine& engine, const Problem& problem, const Program& generator, Case& test);

// A guess is a piece of an input that is being shrunk. It is not worth caching, and a validator that it sends into a
// long loop has refused it.
enum class InputKind { real, guess };

// What the validator has against the input, if anything.
std::optional<std::string> validate_case(Engine& engine, const Problem& problem, const fs::path& path,
                                         const Program& validator, const Case& test, InputKind kind);

Content solve_case(Engine& engine, const Problem& problem, const fs::path& path, const Program& solver,
                   const Case& test);

}  // namespace xorjudge
