// Too slow: knows the exact cost of finishing from every set of nights, and so never takes a wrong step, but counts the
// cheapest plans one by one. O(n 2^n) and O(n) for each of up to n! plans.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

struct Search {
    std::size_t nurses = 0;
    std::vector<std::int64_t> fees;
    std::vector<std::int64_t> costs;

    std::int64_t cost_with_last(unsigned nights, int night) const {
        return costs[nights ^ (1U << night)] + fees[(std::popcount(nights) - 1) * nurses + night];
    }

    std::int64_t count_plans(unsigned nights) const {
        if (nights == 0) return 1;
        std::int64_t plans = 0;
        for (unsigned untried = nights; untried != 0; untried &= untried - 1) {
            const int night = std::countr_zero(untried);
            if (cost_with_last(nights, night) == costs[nights]) plans += count_plans(nights ^ (1U << night));
        }
        return plans;
    }
};

int main() {
    Search search;
    std::cin >> search.nurses;
    search.fees.resize(search.nurses * search.nurses);
    for (std::int64_t& fee : search.fees) std::cin >> fee;
    const unsigned all = (1U << search.nurses) - 1;
    search.costs.push_back(0);
    for (unsigned nights = 1; nights <= all; ++nights) {
        std::int64_t best = INT64_MAX;
        for (unsigned untried = nights; untried != 0; untried &= untried - 1) {
            best = std::min(best, search.cost_with_last(nights, std::countr_zero(untried)));
        }
        search.costs.push_back(best);
    }
    std::cout << search.costs[all] << ' ' << search.count_plans(all) << '\n';
}
