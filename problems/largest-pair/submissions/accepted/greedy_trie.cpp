// Each call sign finds its best partner so far by one greedy walk down a binary trie. O(nB) for values of B bits.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/binary_trie.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int fleets = 0;
    std::cin >> fleets;
    for (int fleet = 0; fleet < fleets; ++fleet) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::uint64_t> values(count);
        for (std::uint64_t& value : values) std::cin >> value;
        std::sort(values.begin(), values.end());  // only for the cache's sake
        xorjudge::BinaryTrie trie({{bits}});
        std::uint64_t largest = 0;
        for (const std::uint64_t value : values) {
            trie.insert(value);
            largest = std::max(largest, trie.max_xor(value));
        }
        std::cout << largest << '\n';
    }
}
