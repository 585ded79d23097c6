// The winner is that of ordinary Nim, unless every pile is 1, when it is the other player. O(n) a game.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/nim.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::uint64_t> piles(count);
        for (std::uint64_t& pile : piles) std::cin >> pile;
        std::cout << (xorjudge::first_player_wins_misere_nim(piles) ? "First\n" : "Second\n");
    }
}
