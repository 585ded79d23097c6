// Goes through all smaller positions, and tries the move from each to every losing position found so far. It gives up
// on large pots. O(ab min(a, b)) a game.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

constexpr int most_portions = 300;

int cheapest_win(int first_pot, int second_pot, int slack) {
    std::vector<std::pair<int, int>> losing;
    int cheapest = 0;
    for (int first = 0; first <= first_pot; ++first) {
        for (int second = 0; second <= second_pot; ++second) {
            cheapest = 0;
            for (const auto& [first_left, second_left] : losing) {
                const int from_first = first - first_left;
                const int from_second = second - second_left;
                if (from_second < 0) continue;
                if (from_first > 0 && from_second > 0 && std::abs(from_first - from_second) > slack) continue;
                if (cheapest == 0 || from_first + from_second < cheapest) cheapest = from_first + from_second;
            }
            if (cheapest == 0) losing.emplace_back(first, second);
        }
    }
    return cheapest;
}

int main() {
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::int64_t first = 0;
        std::int64_t second = 0;
        int slack = 0;
        std::cin >> first >> second >> slack;
        if (first > most_portions || second > most_portions) {
            std::cerr << "too much soup\n";
            return 1;
        }
        std::cout << cheapest_win(static_cast<int>(first), static_cast<int>(second), slack) << '\n';
    }
}
