// Starts exactly when the XOR of the piles is not 0, and makes it 0 with every move. O(n) a move.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/nim.hpp"

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> piles(count);
    for (std::uint64_t& pile : piles) std::cin >> pile;
    std::cout << (xorjudge::first_player_wins_nim(piles) ? "First" : "Second") << std::endl;

    // It is our turn exactly when there is a winning move.
    while (std::ranges::max(piles) > 0) {
        if (const auto move = xorjudge::winning_nim_move(piles)) {
            piles[move->pile] -= move->take;
            std::cout << move->pile + 1 << ' ' << move->take << std::endl;
        } else {
            std::size_t pile = 0;
            std::uint64_t taken = 0;
            if (!(std::cin >> pile >> taken)) break;
            piles[pile - 1] -= taken;
        }
    }
}
