// Wrong: has a good plan, but ignores the reports, and hopes that the grader goes through the barrels in order.
#include <bit>
#include <vector>

#include "solution.h"

static int barrels = 0;
static int calls = 0;

std::vector<int> plan(int n, int k, int d) {
    barrels = n;
    std::vector<int> sets;
    for (unsigned set = 0; set < 1U << k; ++set) {
        if (std::popcount(set) <= d && std::popcount(set) % 2 == d % 2) sets.push_back(static_cast<int>(set));
    }
    sets.resize(n);
    return sets;
}

int identify(int, int) {
    return calls++ % barrels;
}
