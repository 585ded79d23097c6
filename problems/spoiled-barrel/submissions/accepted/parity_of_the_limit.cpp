// Uses the sets of d, d - 2, d - 4, ... jars, so the parity of a report tells whether the broken jar was positive.
// O(2^k) for the plan, and O(1) for a report.
#include <bit>
#include <vector>

#include "solution.h"

namespace {

int spoonfuls = 0;
std::vector<int> barrel_of;

int jars_in(int set) {
    return std::popcount(static_cast<unsigned>(set));
}

}  // namespace

std::vector<int> plan(int n, int k, int d) {
    spoonfuls = d;
    barrel_of.resize(1 << k);
    std::vector<int> sets;
    for (int set = 0; static_cast<int>(sets.size()) < n; ++set) {
        if (jars_in(set) > d || jars_in(set) % 2 != d % 2) continue;
        barrel_of[set] = static_cast<int>(sets.size());
        sets.push_back(set);
    }
    return sets;
}

int identify(int positive, int broken) {
    if (jars_in(positive) % 2 != spoonfuls % 2) positive |= 1 << broken;
    return barrel_of[positive];
}
