// The XOR of everything shows a bit in which the lonely values differ. The values with that bit are one of the two and
// whole pairs, which cancel. O(n).
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> values(count);
    std::uint64_t both = 0;
    for (std::uint64_t& value : values) {
        std::cin >> value;
        both ^= value;
    }
    const std::uint64_t lowest_bit = both & -both;
    std::uint64_t first = 0;
    for (const std::uint64_t value : values) {
        if ((value & lowest_bit) != 0) first ^= value;
    }
    std::uint64_t second = both ^ first;
    if (first > second) std::swap(first, second);
    std::cout << first << ' ' << second << '\n';
}
