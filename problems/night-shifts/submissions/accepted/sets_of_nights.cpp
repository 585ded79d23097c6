// For each set of k nights, finds the cheapest ways to give them to the first k nurses, by trying each night for the
// last of these nurses. O(n 2^n).
#include <bit>
#include <cstdint>
#include <iostream>
#include <limits>
#include <vector>

struct Cheapest {
    std::int64_t cost = std::numeric_limits<std::int64_t>::max();
    std::int64_t plans = 0;
};

int main() {
    std::size_t nurses = 0;
    std::cin >> nurses;
    std::vector<std::vector<int>> fees(nurses, std::vector<int>(nurses));
    for (auto& row : fees) {
        for (int& fee : row) std::cin >> fee;
    }

    std::vector<Cheapest> cheapest(std::size_t{1} << nurses);
    cheapest[0] = {.cost = 0, .plans = 1};
    for (std::uint32_t nights = 1; nights < cheapest.size(); ++nights) {
        const int nurse = std::popcount(nights) - 1;
        Cheapest& best = cheapest[nights];
        for (std::uint32_t untried = nights; untried != 0; untried &= untried - 1) {
            const int night = std::countr_zero(untried);
            const Cheapest& before = cheapest[nights ^ (1U << night)];
            const std::int64_t cost = before.cost + fees[nurse][night];
            if (cost < best.cost) best = {.cost = cost, .plans = 0};
            if (cost == best.cost) best.plans += before.plans;
        }
    }
    std::cout << cheapest.back().cost << ' ' << cheapest.back().plans << '\n';
}
