// Fixes the day from its highest bit down. Each player keeps the branch of a binary trie that holds the opponents who
// match the day so far, and the branches' sizes decide the next bit. O(nB) for numbers of B bits.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/binary_trie.hpp"

constexpr int bits = {{bits}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint64_t game = 0;
    std::cin >> count >> game;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::sort(values.begin(), values.end());  // only for the cache's sake
    xorjudge::BinaryTrie trie(bits);
    for (const std::uint64_t value : values) trie.insert(value);

    // Ordered pairs hold each game twice, after a zero for each player against themself.
    std::uint64_t rank = count + 2 * game;
    std::uint64_t day = 0;
    std::vector<xorjudge::BinaryTrie::Branch> opponents(count, trie.root());
    for (int bit = bits - 1; bit >= 0; --bit) {
        const auto matching = [&](std::size_t player) {
            return trie.child(opponents[player], ((values[player] ^ day) >> bit & 1) != 0);
        };
        std::uint64_t with_zero = 0;
        for (std::size_t player = 0; player < count; ++player) with_zero += trie.size(matching(player));
        if (rank > with_zero) {
            rank -= with_zero;
            day |= std::uint64_t{1} << bit;
        }
        for (std::size_t player = 0; player < count; ++player) opponents[player] = matching(player);
    }
    std::cout << day << '\n';
}
