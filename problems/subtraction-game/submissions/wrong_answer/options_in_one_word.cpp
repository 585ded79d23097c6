// Wrong: keeps the Grundy numbers of a jar's options as bits of one 64-bit word, but they can reach k. O(kA + n) for
// jars of at most A sweets.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t largest_jar = 100000;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t scoop_count = 0;
    std::cin >> scoop_count;
    std::vector<std::size_t> scoops(scoop_count);
    for (std::size_t& scoop : scoops) std::cin >> scoop;
    std::vector<int> grundy(largest_jar + 1);
    for (std::size_t jar = 1; jar <= largest_jar; ++jar) {
        std::uint64_t options = 0;
        for (const std::size_t scoop : scoops) {
            if (scoop <= jar) options |= std::uint64_t{1} << grundy[jar - scoop] % 64;
        }
        grundy[jar] = std::countr_one(options);
    }
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        int sum = 0;
        for (std::size_t read = 0; read < count; ++read) {
            std::size_t jar = 0;
            std::cin >> jar;
            sum ^= grundy[jar];
        }
        std::cout << (sum != 0 ? "First\n" : "Second\n");
    }
}
