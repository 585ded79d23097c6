// What the rules of advice know about a failed run, and the list of those rules. Only this folder uses it.
#pragma once

#include "engine/advice/advice.hpp"
#include "toolchain/source_text.hpp"

namespace xorjudge::engine {

// One line for the student, or nothing if the rule does not apply.
using Advice = std::optional<std::string>;

constexpr Bytes max_compared_output = kib(64);

inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

struct FailedRun {
    Engine& engine;
    const Problem& problem;
    const toolchain::Program& program;
    const TestCase& test;
    const TestResult& result;
    const toolchain::Language& language;
    std::string output;            // its start
    toolchain::SourceScan source;  // of all the submission's source files

    bool printed_nothing() const { return !is_interactive(problem) && trimmed(output).empty(); }
    bool stderr_has(std::initializer_list<std::string_view> phrases) const {
        return contains_any(result.stderr_tail, phrases);
    }
    bool has_any_code(std::initializer_list<std::string_view> pieces) const {
        return std::ranges::any_of(pieces, [&](std::string_view piece) { return source.has_code(piece); });
    }
};

// From what the language's runtime reported (runtime_advice.cpp).
Advice advice_from_runtime(const FailedRun& failed);
// From what the source code suggests (source_advice.cpp).
Advice advice_from_source(const FailedRun& failed);

}  // namespace xorjudge::engine
