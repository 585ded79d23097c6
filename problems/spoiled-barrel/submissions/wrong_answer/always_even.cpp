// Wrong: uses the sets of even size, which can be too few when d is odd.
#include <bit>
#include <vector>

#include "solution.h"

static std::vector<int> sets;

std::vector<int> plan(int n, int k, int d) {
    for (unsigned set = 0; set < 1U << k; ++set) {
        if (std::popcount(set) <= d && std::popcount(set) % 2 == 0) sets.push_back(static_cast<int>(set));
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
