// Pairs cancel under XOR. O(n).
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/lonely_integer.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::cout << xorjudge::lonely_integer(values) << '\n';
}
