// Looks for valid inputs on which a mutant fails and its original solution passes. All mutants share the same inputs,
// which come from the generators, from giving inputs structured values, and from mutating earlier inputs.
#pragma once

#include "stress/search.hpp"

namespace xorjudge::authoring {

struct MutantUnderTest {
    const stress::SubmissionUnderTest* original = nullptr;
    toolchain::Program program;
    std::optional<stress::Counterexample> counterexample;
    std::size_t inputs_tried = 0;
};

// How far a search got with the mutants for which it found no counterexample. A later value is worse.
enum class SearchExtent {
    complete,     // each of them ran on the least number of small and large inputs that a search should try
    out_of_time,  // the time ended before that
    impossible,   // the problem has no way to make or to answer a new input
};

struct SearchSummary {
    std::size_t inputs_tried = 0;
    SearchExtent extent = SearchExtent::complete;
};

// Fills in the counterexamples, shrunk and confirmed, and each mutant's `inputs_tried`. The search takes `time`, and
// shrinking about as long again. Anything that weakens the search is added to `warnings`.
SearchSummary find_counterexamples(std::vector<MutantUnderTest>& mutants, Duration time, std::uint64_t seed,
                                   Diagnostics& warnings);

}  // namespace xorjudge::authoring
