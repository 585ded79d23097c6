// Test cases from outside the package, such as those that a stress test found. Only their inputs are kept, so that
// their answers stay correct when the package changes.
#pragma once

#include "engine/prepare/preparation.hpp"

namespace xorjudge::engine {

struct ExtraTest {
    std::string name;
    Content input;
    std::string settings_from;  // the package's test case whose settings it has
};

// The package's accepted solutions whose languages are installed. The one that makes its answers comes first.
std::vector<Source> reference_solutions(Engine& engine, const Problem& problem);

// A test case with this input, no answer yet, and the settings of `base`.
TestCase derive_test(const TestCase& base, std::string name, Content input);

// If the package no longer has the test case that `extra` names, the settings are those of its last one.
TestCase make_extra_test(const Problem& problem, const ExtraTest& extra);

// Validates the inputs and makes their answers. An input that is not valid, or that no solution can answer, is left
// out.
std::vector<TestCase> prepare_extra_tests(Engine& engine, const PreparedProblem& prepared,
                                          const std::vector<ExtraTest>& extras);

}  // namespace xorjudge::engine
