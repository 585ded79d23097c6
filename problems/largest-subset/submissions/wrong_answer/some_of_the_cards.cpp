// Wrong: builds the basis only from the first, last, smallest and largest cards, and some random ones. O(n log n).
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

constexpr std::size_t sample_size = 1000;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> cards(count);
    for (std::uint64_t& card : cards) std::cin >> card;
    std::vector<std::uint64_t> sorted = cards;
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());

    std::array<std::uint64_t, 64> basis{};
    const auto insert = [&](std::uint64_t card) {
        while (card != 0) {
            std::uint64_t& slot = basis[std::bit_width(card) - 1];
            if (slot == 0) slot = card;
            card ^= slot;
        }
    };
    std::mt19937 random(1);
    for (const std::vector<std::uint64_t>& list : {cards, sorted}) {
        for (std::size_t step = 0; step < std::min(list.size(), sample_size); ++step) {
            insert(list[step]);
            insert(list[list.size() - 1 - step]);
            insert(list[random() % list.size()]);
        }
    }
    std::uint64_t score = 0;
    for (int bit = 63; bit >= 0; --bit) score = std::max(score, score ^ basis[bit]);
    std::cout << score << '\n';
}
