// The odd steps are piles of Nim. A winning move balances one of them, by pushing coins off it or onto it from the
// step above. O(n) a game.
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
        std::vector<std::uint64_t> steps(count);
        for (std::uint64_t& coins : steps) std::cin >> coins;
        std::cout << xorjudge::count_winning_staircase_moves(steps) << '\n';
    }
}
