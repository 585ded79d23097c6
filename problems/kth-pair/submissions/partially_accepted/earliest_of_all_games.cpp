// For the first game, takes the earliest day of all pairs with vector instructions, and stops at day 0. Otherwise it
// lists every game, if they are few. O(n^2), which is enough only for subtask 1.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::size_t most_players_listed = 5000;

std::uint32_t earliest_day(const std::vector<std::uint32_t>& numbers) {
    // A block of players stays in the processor's cache while every later player meets it.
    constexpr std::size_t block = 4096;
    std::uint32_t earliest = UINT32_MAX;
    for (std::size_t begin = 0; begin < numbers.size() && earliest > 0; begin += block) {
        for (std::size_t first = begin + 1; first < numbers.size(); ++first) {
            const std::size_t end = std::min(begin + block, first);
            for (std::size_t second = begin; second < end; ++second) {
                const std::uint32_t day = numbers[first] ^ numbers[second];
                earliest = day < earliest ? day : earliest;
            }
        }
    }
    return earliest;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint64_t rank = 0;
    std::cin >> count >> rank;
    std::vector<std::uint32_t> numbers(count);
    for (std::uint32_t& number : numbers) std::cin >> number;
    if (rank == 1) {
        std::cout << earliest_day(numbers) << '\n';
        return 0;
    }
    if (count > most_players_listed) return 1;
    std::vector<std::uint32_t> days;
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t second = 0; second < first; ++second) days.push_back(numbers[first] ^ numbers[second]);
    }
    std::nth_element(days.begin(), days.begin() + (rank - 1), days.end());
    std::cout << days[rank - 1] << '\n';
}
