// A jar plays like a Nim pile whose size is its Grundy number. One table serves every game.
// O(Ak) for jars of up to A sweets, and then O(n) a game.
#include <iostream>
#include <vector>

#include "solutions/grundy.hpp"

constexpr std::size_t largest_jar = {{max_pile}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t scoop_count = 0;
    std::cin >> scoop_count;
    std::vector<std::size_t> scoops(scoop_count);
    for (std::size_t& scoop : scoops) std::cin >> scoop;
    const auto numbers = xorjudge::subtraction_grundy_numbers(scoops, largest_jar);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::size_t> jars(count);
        for (std::size_t& jar : jars) std::cin >> jar;
        std::size_t sum = 0;
        for (const std::size_t jar : jars) sum ^= numbers[jar];
        std::cout << (sum != 0 ? "First\n" : "Second\n");
    }
}
