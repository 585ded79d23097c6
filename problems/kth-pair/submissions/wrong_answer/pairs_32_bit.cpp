// Wrong: k has 64 bits, but the count of pairs that it is compared with has 32.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

struct Node {
    std::uint32_t children[2]{};
    std::uint32_t size = 0;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::uint64_t game = 0;
    std::cin >> count >> game;
    std::vector<std::uint32_t> values(count);
    for (std::uint32_t& value : values) std::cin >> value;
    std::sort(values.begin(), values.end());

    std::vector<Node> trie(2);  // the empty node and the root
    for (const std::uint32_t value : values) {
        std::uint32_t node = 1;
        for (int bit = 29; bit >= 0; --bit) {
            if (trie[node].children[value >> bit & 1] == 0) {
                trie[node].children[value >> bit & 1] = static_cast<std::uint32_t>(trie.size());
                trie.emplace_back();
            }
            node = trie[node].children[value >> bit & 1];
            ++trie[node].size;
        }
    }

    std::uint64_t rank = count + 2 * game;
    std::uint32_t day = 0;
    std::vector<std::uint32_t> opponents(count, 1);
    for (int bit = 29; bit >= 0; --bit) {
        const auto matching = [&](std::size_t player) {
            return trie[opponents[player]].children[(values[player] ^ day) >> bit & 1];
        };
        std::uint32_t with_zero = 0;
        for (std::size_t player = 0; player < count; ++player) with_zero += trie[matching(player)].size;
        if (rank > with_zero) {
            rank -= with_zero;
            day |= 1U << bit;
        }
        for (std::size_t player = 0; player < count; ++player) opponents[player] = matching(player);
    }
    std::cout << day << '\n';
}
