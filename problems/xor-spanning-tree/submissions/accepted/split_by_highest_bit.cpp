// Masts that agree in the highest bit connect among themselves first, and one cheapest link joins the two sides. The
// smaller side looks for it in the other's branch of a binary trie. O(nB log n) for channels of B bits.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <span>
#include <vector>

#include "solutions/binary_trie.hpp"

using xorjudge::BinaryTrie;

// `channels` are the values of `branch`, sorted.
std::uint64_t least_cost(const BinaryTrie& trie, BinaryTrie::Branch branch, std::span<const std::uint64_t> channels) {
    if (branch.bits == 0 || channels.size() < 2) return 0;
    const BinaryTrie::Branch zeros = trie.child(branch, false);
    const BinaryTrie::Branch ones = trie.child(branch, true);
    const auto low = channels.first(trie.size(zeros));
    const auto high = channels.last(trie.size(ones));
    const std::uint64_t within = least_cost(trie, zeros, low) + least_cost(trie, ones, high);
    if (low.empty() || high.empty()) return within;

    const bool low_is_smaller = low.size() < high.size();
    std::uint64_t lower_bits = UINT64_MAX;
    for (const std::uint64_t channel : low_is_smaller ? low : high) {
        lower_bits = std::min(lower_bits, trie.min_xor(channel, low_is_smaller ? ones : zeros));
    }
    return within + (std::uint64_t{1} << (branch.bits - 1)) + lower_bits;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> channels(count);
    for (std::uint64_t& channel : channels) std::cin >> channel;
    std::sort(channels.begin(), channels.end());
    BinaryTrie trie({{bits}});
    for (const std::uint64_t channel : channels) trie.insert(channel);
    std::cout << least_cost(trie, trie.root(), channels) << '\n';
}
