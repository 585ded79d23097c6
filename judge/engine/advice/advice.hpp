// Names the cause of a failure where it is a common mistake, such as opening input.txt or printing a prompt. Advice is
// only ever added to a message. It changes no verdict, and it quotes nothing but the submission itself.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::engine {

// Adds a line to the message of a failed run. `result.stderr_tail` must be filled in.
void add_advice(Engine& engine, const Problem& problem, const toolchain::Program& program, const TestCase& test,
                const Content& output, TestResult& result);

// The compiler's message for a source that did not compile, with the cause where that is known.
std::string with_compile_advice(Engine& engine, const Source& source, const toolchain::Language& language,
                                std::string message);

// The first of the language's alternatives that is installed and is another interpreter, if any.
const toolchain::Language* other_implementation(Engine& engine, const toolchain::Language& language);
// The end of a sentence that tells the user how to select the language: "choose CPython 3.11.2: with ...".
std::string how_to_choose(Engine& engine, const toolchain::Language& language);

}  // namespace xorjudge::engine
