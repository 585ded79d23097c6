// Decides every position that the game can reach, from the rules alone. It gives up when there are too many.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t most_positions = 1 << 16;

// A position's number has one digit for each pile, so every move leads to a smaller number.
bool mover_wins(const std::vector<std::uint64_t>& piles, std::uint64_t positions) {
    std::vector<bool> wins(positions);
    wins[0] = true;  // the other player has just taken the last biscuit
    for (std::uint64_t position = 1; position < positions; ++position) {
        std::uint64_t digit_value = 1;
        for (const std::uint64_t pile : piles) {
            const std::uint64_t left = position / digit_value % (pile + 1);
            for (std::uint64_t taken = left; taken > 0 && !wins[position]; --taken) {
                wins[position] = !wins[position - taken * digit_value];
            }
            digit_value *= pile + 1;
        }
    }
    return wins.back();
}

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
        std::uint64_t positions = 1;
        for (const std::uint64_t pile : piles) {
            if (pile + 1 > most_positions / positions) {
                std::cerr << "too many positions\n";
                return 1;
            }
            positions *= pile + 1;
        }
        std::cout << (mover_wins(piles, positions) ? "First\n" : "Second\n");
    }
}
