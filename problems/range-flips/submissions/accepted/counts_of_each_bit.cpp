// A lazy segment tree whose nodes count the ones in each bit: flipping a bit turns c ones among m lamps into m - c.
// O(n + q log n) for each of the 10 bits.
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/range_xor_sum.hpp"

constexpr std::uint32_t highest = {{max_value}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t operations = 0;
    std::cin >> count >> operations;
    std::vector<std::uint32_t> lamps(count);
    for (std::uint32_t& lamp : lamps) std::cin >> lamp;
    xorjudge::RangeXorSum<std::bit_width(highest)> strip(lamps);
    for (std::size_t operation = 0; operation < operations; ++operation) {
        int kind = 0;
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> kind >> first >> last;
        if (kind == 1) {
            std::uint32_t mask = 0;
            std::cin >> mask;
            strip.apply_xor(first - 1, last, mask);
        } else {
            std::cout << strip.sum(first - 1, last) << '\n';
        }
    }
}
