// Wrong: is greedy on the sorted cards themselves, though a later card can undo an earlier one's leading bit.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> cards(count);
    for (std::uint64_t& card : cards) std::cin >> card;
    std::sort(cards.rbegin(), cards.rend());
    std::uint64_t score = 0;
    for (const std::uint64_t card : cards) score = std::max(score, score ^ card);
    std::cout << score << '\n';
}
