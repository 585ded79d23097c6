// Wrong: uses the remainder rule for the scoops 1, 2, ..., m on any scoops whose largest is m.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t scoop_count = 0;
    std::cin >> scoop_count;
    std::vector<std::size_t> scoops(scoop_count);
    for (std::size_t& scoop : scoops) std::cin >> scoop;
    const std::size_t period = *std::max_element(scoops.begin(), scoops.end()) + 1;
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::size_t> jars(count);
        for (std::size_t& jar : jars) std::cin >> jar;
        std::size_t sum = 0;
        for (const std::size_t jar : jars) sum ^= jar % period;
        std::cout << (sum != 0 ? "First\n" : "Second\n");
    }
}
