// The three cached steps that make one case. Each throws BadInput when the package's program fails.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge {

// Fills in the files that the generator makes and the rule does not give itself.
void generate_case(Engine& engine, const Problem& problem, const Program& generator, Case& test);

// Whether the generator makes another input when it is run again, in a later second than the first time. One that took
// long is run again only if `insists`.
bool generates_another_input(Engine& engine, const Problem& problem, const Program& generator, const Case& test,
                             bool insists);

// A guess is a piece of an input that is being shrunk. It is not worth caching, and a validator that it sends into a
// long loop has refused it. So has one that junk does, but that is cached.
enum class InputKind { real, guess, junk };

struct Validation {
    std::string objection;  // empty for a valid input
    std::string bounds;     // which of them the input reaches, in the words of testlib's overview log

    auto members() { return std::tie(objection, bounds); }
};
Validation validate_case(Engine& engine, const Problem& problem, const fs::path& path, const Program& validator,
                         const Case& test, InputKind kind);

Content solve_case(Engine& engine, const Problem& problem, const fs::path& path, const Program& solver,
                   const Case& test);

}  // namespace xorjudge
