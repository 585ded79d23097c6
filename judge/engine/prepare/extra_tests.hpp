// Cases from outside the package, such as those that a stress test found. Only their inputs are kept, so that they
// follow the package when it changes.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge::engine {

struct ExtraTest {
    std::string name;
    Content input;
    std::string settings_from;  // the package's case whose settings it has
};

// The package's right solutions whose languages are installed. The one that makes its answers comes first.
std::vector<Source> reference_solutions(Engine& engine, const Problem& problem);

// A case with this input, no answer yet, and the settings of `like`.
TestCase derive_test(const TestCase& base, std::string name, Content input);

TestCase make_extra_test(const Problem& problem, const ExtraTest& extra);

// With their answers. Those that are not valid input, or that nothing can answer, are left out.
std::vector<TestCase> prepare_extra_tests(Engine& engine, const PreparedProblem& prepared,
                                          const std::vector<ExtraTest>& extras);

}  // namespace xorjudge::engine
