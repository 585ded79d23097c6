// Finds the passages that two programs share, for the report to highlight. The longest runs of equal symbols are taken
// first, and no symbol is in two matches. The similarity does not depend on these matches.
#pragma once

#include "similarity/comparison/fingerprints.hpp"

namespace xorjudge::similarity {

// A passage of at least long_run_size symbols, as it appears in each of two programs.
struct Match {
    std::span<const Symbol> first;
    std::span<const Symbol> second;
};

// The matches refer to the programs, and are in the order of the first one's text. A match neither starts nor ends with
// a run whose hash is `discounted`. A run that a program repeats can start a match at its first 20 places.
std::vector<Match> find_matches(const NormalizedProgram& first, const NormalizedProgram& second,
                                const HashSet& discounted);

}  // namespace xorjudge::similarity
