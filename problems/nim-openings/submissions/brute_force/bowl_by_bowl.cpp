// Keeps the number of ways to reach each XOR, and adds one bowl at a time. O(nmV) for scoops below V, which is enough
// for subtasks 1 and 2. It gives up when that is too many steps.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t modulus = 998244353;
constexpr std::uint64_t most_steps = 100'000'000;

int main() {
    std::uint64_t bowls = 0;
    std::size_t count = 0;
    std::cin >> bowls >> count;
    std::vector<std::size_t> scoops(count);
    for (std::size_t& scoop : scoops) std::cin >> scoop;
    std::vector<std::uint64_t> ways(std::bit_ceil(std::ranges::max(scoops) + 1));
    if (bowls > most_steps / ((count + 10) * ways.size())) {
        std::cerr << "too many steps\n";
        return 1;
    }
    ways[0] = 1;
    for (std::uint64_t bowl = 0; bowl < bowls; ++bowl) {
        const std::vector<std::uint64_t> before = ways;
        for (std::size_t sum = 0; sum < ways.size(); ++sum) {
            std::uint64_t total = 0;
            for (const std::size_t scoop : scoops) total += before[sum ^ scoop];
            ways[sum] = total % modulus;
        }
    }
    std::cout << ways[0] << '\n';
}
