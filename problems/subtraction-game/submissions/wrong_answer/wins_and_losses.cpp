// Wrong: knows only whether each jar alone is a win, and takes two wins to cancel.
#include <iostream>
#include <vector>

constexpr std::size_t largest_jar = {{max_pile}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t scoop_count = 0;
    std::cin >> scoop_count;
    std::vector<std::size_t> scoops(scoop_count);
    for (std::size_t& scoop : scoops) std::cin >> scoop;
    std::vector<std::size_t> wins(largest_jar + 1);
    for (std::size_t jar = 1; jar <= largest_jar; ++jar) {
        for (const std::size_t scoop : scoops) {
            if (scoop <= jar && wins[jar - scoop] == 0) wins[jar] = 1;
        }
    }
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::size_t> jars(count);
        for (std::size_t& jar : jars) std::cin >> jar;
        std::size_t sum = 0;
        for (const std::size_t jar : jars) sum ^= wins[jar];
        std::cout << (sum != 0 ? "First\n" : "Second\n");
    }
}
