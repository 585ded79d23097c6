// With s the XOR of the piles, a pile a has a winning move exactly when a ^ s is smaller than a. O(n) a game.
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
        if (const auto move = xorjudge::winning_nim_move(piles)) {
            std::cout << "First " << move->pile + 1 << ' ' << move->take << '\n';
        } else {
            std::cout << "Second\n";
        }
    }
}
