// Too slow: fills the table of Grundy numbers again for every game. O(TAk).
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<std::size_t> grundy_table(const std::vector<std::size_t>& scoops, std::size_t largest) {
    std::vector<std::size_t> numbers(largest + 1);
    std::vector<std::size_t> seen_at(scoops.size() + 1);
    for (std::size_t jar = 1; jar <= largest; ++jar) {
        for (const std::size_t scoop : scoops) {
            if (scoop <= jar) seen_at[numbers[jar - scoop]] = jar;
        }
        while (seen_at[numbers[jar]] == jar) ++numbers[jar];
    }
    return numbers;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t scoop_count = 0;
    std::cin >> scoop_count;
    std::vector<std::size_t> scoops(scoop_count);
    for (std::size_t& scoop : scoops) std::cin >> scoop;
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::size_t> jars(count);
        for (std::size_t& jar : jars) std::cin >> jar;
        const auto numbers = grundy_table(scoops, *std::max_element(jars.begin(), jars.end()));
        std::size_t sum = 0;
        for (const std::size_t jar : jars) sum ^= numbers[jar];
        std::cout << (sum != 0 ? "First\n" : "Second\n");
    }
}
