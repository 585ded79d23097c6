// Subtask 1: plays or keeps each card in turn, in O(2^n). It gives up on more cards.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

std::uint64_t best_score(const std::vector<std::uint64_t>& cards, std::size_t next, std::uint64_t score) {
    if (next == cards.size()) return score;
    return std::max(best_score(cards, next + 1, score), best_score(cards, next + 1, score ^ cards[next]));
}

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> cards(count);
    for (std::uint64_t& card : cards) std::cin >> card;
    if (count > {{few_n}}) {
        std::cerr << "too many cards\n";
        return 1;
    }
    std::cout << best_score(cards, 0, 0) << '\n';
}
