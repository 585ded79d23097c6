// Decides every position of all the jars together, from the rules alone. It gives up when there are too many.
#include <iostream>
#include <vector>

constexpr std::size_t most_positions = 1 << 18;

// A position's number has one digit for each jar, so every move leads to a smaller number.
bool mover_wins(const std::vector<std::size_t>& jars, const std::vector<std::size_t>& scoops, std::size_t positions) {
    std::vector<bool> wins(positions);
    for (std::size_t position = 0; position < positions; ++position) {
        std::size_t digit_value = 1;
        for (const std::size_t jar : jars) {
            const std::size_t sweets = position / digit_value % (jar + 1);
            for (const std::size_t scoop : scoops) {
                if (scoop <= sweets && !wins[position - scoop * digit_value]) wins[position] = true;
            }
            digit_value *= jar + 1;
        }
    }
    return wins.back();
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
        std::size_t positions = 1;
        for (const std::size_t jar : jars) {
            if (jar + 1 > most_positions / positions) {
                std::cerr << "too many positions\n";
                return 1;
            }
            positions *= jar + 1;
        }
        std::cout << (mover_wins(jars, scoops, positions) ? "First\n" : "Second\n");
    }
}
