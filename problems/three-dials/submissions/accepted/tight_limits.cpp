// The sum of the dials is twice their OR, so there are four numbers with upper limits. Chooses their bits from the top,
// and counts the ways for each set of numbers that still equal their limits. 61 * 16 * 4 steps a safe.
#include <array>
#include <cstdint>
#include <iostream>

#include "solutions/modular.hpp"

using Count = xorjudge::Modular<{{modulus}}>;

// In a column or a set, the bits stand for a, b, c and their OR, from the highest down.
Count count_settings(const std::array<std::uint64_t, 4>& limits) {
    std::array<Count, 16> ways{};
    ways.back() = 1;
    for (int bit = 60; bit >= 0; --bit) {
        std::uint64_t limit_column = 0;
        for (const std::uint64_t limit : limits) limit_column = limit_column << 1 | (limit >> bit & 1);
        std::array<Count, 16> next{};
        for (std::size_t tight = 0; tight < ways.size(); ++tight) {
            for (const std::uint64_t column : {0b0000U, 0b0111U, 0b1011U, 0b1101U}) {
                const bool exceeds = (tight & column & ~limit_column) != 0;
                if (!exceeds) next[tight & ~(column ^ limit_column)] += ways[tight];
            }
        }
        ways = next;
    }
    Count total = 0;
    for (const Count count : ways) total += count;
    return total;
}

int main() {
    int safes = 0;
    std::cin >> safes;
    for (int safe = 0; safe < safes; ++safe) {
        std::array<std::uint64_t, 4> limits{};
        for (std::uint64_t& limit : limits) std::cin >> limit;
        limits.back() /= 2;
        std::cout << count_settings(limits).value() << '\n';
    }
}
