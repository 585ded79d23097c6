// The XOR of 0 to n follows a pattern of period four, and two such prefixes give a range. O(1) a roll.
#include <cstdint>
#include <iostream>

#include "solutions/range_xor.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int rolls = 0;
    std::cin >> rolls;
    for (int roll = 0; roll < rolls; ++roll) {
        std::uint64_t first = 0;
        std::uint64_t last = 0;
        std::cin >> first >> last;
        std::cout << xorjudge::xor_of_range(first, last) << '\n';
    }
}
