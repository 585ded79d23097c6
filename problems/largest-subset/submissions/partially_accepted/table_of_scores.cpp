// Subtask 2: marks the scores within reach, once for each different card, in O(n + A^2) for values below A.
// It gives up on larger values.
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t scores = {{small_value}} + 1;

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> cards(count);
    for (std::uint64_t& card : cards) std::cin >> card;
    std::array<bool, scores> played{};
    std::array<bool, scores> reached{true};
    for (const std::uint64_t card : cards) {
        if (card >= scores) {
            std::cerr << "a card is too large\n";
            return 1;
        }
        if (played[card]) continue;
        played[card] = true;
        for (std::size_t score = 0; score < scores; ++score) {
            if (reached[score]) reached[score ^ card] = true;
        }
    }
    std::size_t best = scores - 1;
    while (!reached[best]) --best;
    std::cout << best << '\n';
}
