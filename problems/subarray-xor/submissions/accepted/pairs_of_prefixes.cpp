// A stretch with the XOR k is a pair of prefix XORs that differ by k. Sort the prefixes, and find each one's partners
// by binary search. O(n log n).
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/prefix_xor.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint64_t target = 0;
    std::cin >> count >> target;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::cout << xorjudge::count_ranges_with_xor(values, target) << '\n';
}
