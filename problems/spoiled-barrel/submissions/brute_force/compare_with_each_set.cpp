// Goes through the sets from the largest to the smallest, and keeps each that differs from every kept set in two jars
// or more. A report is compared with every barrel. O(n 2^k) for the plan, and O(n) for a report.
#include <bit>
#include <vector>

#include "solution.h"

static std::vector<int> sets;

std::vector<int> plan(int n, int k, int d) {
    for (int size = d; size >= 0; --size) {
        for (unsigned set = 0; set < 1U << k; ++set) {
            if (std::popcount(set) != size) continue;
            bool is_safe = true;
            for (const unsigned kept : sets) is_safe = is_safe && std::popcount(kept ^ set) >= 2;
            if (is_safe) sets.push_back(static_cast<int>(set));
        }
    }
    sets.resize(n);
    return sets;
}

int identify(int positive, int broken) {
    const int lost = broken < 0 ? 0 : 1 << broken;
    int barrel = 0;
    while ((sets[barrel] & ~lost) != positive) ++barrel;
    return barrel;
}
