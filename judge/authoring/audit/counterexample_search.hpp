// Looks for valid inputs on which a mutant fails and its original solution passes. All mutants share the same inputs,
// which come from the generators and from mutating earlier inputs.
#pragma once

#include "stress/search.hpp"

namespace xorjudge::authoring {

struct MutantUnderTest {
    const stress::SubmissionUnderTest* original = nullptr;
    toolchain::Program program;
    std::optional<stress::Counterexample> counterexample;
};

// Fills in the counterexamples, shrunk and confirmed, and returns the number of inputs tried. The search takes `time`,
// and shrinking about as long again. Anything that weakens the search is added to `warnings`.
std::size_t find_counterexamples(std::vector<MutantUnderTest>& mutants, Duration time, std::uint64_t seed,
                                 Diagnostics& warnings);

}  // namespace xorjudge::authoring
