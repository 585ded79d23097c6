// Looks for valid inputs on which mutants fail, though the solution that they came from does not. All mutants share the
// inputs, which come from the generators and from changes to earlier inputs.
#pragma once

#include "stress/differential_tester.hpp"

namespace xorjudge::authoring {

struct MutantUnderTest {
    const stress::SubmissionUnderTest* original = nullptr;
    toolchain::Program program;
    std::optional<stress::Counterexample> counterexample;
};

// Fills in witnesses, shrunk and confirmed, and returns the number of inputs tried. `time` is for the search, and about
// as much again for shrinking. What keeps the search from proving anything goes to `warnings`.
std::size_t find_counterexamples(engine::Engine& engine, std::vector<MutantUnderTest>& candidates, Duration time,
                                 std::uint64_t seed, Diagnostics& warnings);

}  // namespace xorjudge::authoring
