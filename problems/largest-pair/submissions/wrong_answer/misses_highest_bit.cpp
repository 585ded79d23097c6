// Wrong: starts from bit 30, as for an int, but call signs also use bit 31.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr int highest_bit = 30;

struct Trie {
    std::vector<std::array<std::uint32_t, 2>> children{{0, 0}};

    void insert(std::uint64_t value) {
        std::size_t node = 0;
        for (int bit = highest_bit; bit >= 0; --bit) {
            const std::size_t side = value >> bit & 1;
            if (children[node][side] == 0) {
                children[node][side] = static_cast<std::uint32_t>(children.size());
                children.push_back({0, 0});
            }
            node = children[node][side];
        }
    }

    std::uint64_t max_xor(std::uint64_t key) const {
        std::uint64_t largest = 0;
        std::size_t node = 0;
        for (int bit = highest_bit; bit >= 0; --bit) {
            const std::size_t side = key >> bit & 1;
            const std::size_t opposite = children[node][side ^ 1];
            if (opposite != 0) largest |= std::uint64_t{1} << bit;
            node = opposite != 0 ? opposite : children[node][side];
        }
        return largest;
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int fleets = 0;
    std::cin >> fleets;
    for (int fleet = 0; fleet < fleets; ++fleet) {
        std::size_t count = 0;
        std::cin >> count;
        Trie trie;
        std::uint64_t largest = 0;
        for (std::size_t read = 0; read < count; ++read) {
            std::uint64_t value = 0;
            std::cin >> value;
            trie.insert(value);
            largest = std::max(largest, trie.max_xor(value));
        }
        std::cout << largest << '\n';
    }
}
