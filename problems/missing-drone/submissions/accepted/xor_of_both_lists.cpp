// A drone that came back is in the two lists twice, and cancels under XOR. O(n).
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/lonely_integer.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> both_lists(2 * count - 1);
    for (std::uint64_t& id : both_lists) std::cin >> id;
    std::cout << xorjudge::lonely_integer(both_lists) << '\n';
}
