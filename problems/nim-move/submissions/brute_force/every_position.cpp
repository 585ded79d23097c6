// Finds a winning move from every position that the game can reach, from the rules alone. It gives up when there are
// too many.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t most_positions = 1 << 16;

struct Move {
    std::size_t pile = 0;
    std::uint64_t take = 0;  // 0 where no move wins
};

// A position's number has one digit for each pile, so every move leads to a smaller number.
Move winning_move(const std::vector<std::uint64_t>& piles, std::uint64_t positions) {
    std::vector<Move> best(positions);
    for (std::uint64_t position = 0; position < positions; ++position) {
        std::uint64_t digit_value = 1;
        for (std::size_t pile = 0; pile < piles.size(); ++pile) {
            const std::uint64_t stones = position / digit_value % (piles[pile] + 1);
            for (std::uint64_t take = 1; take <= stones; ++take) {
                if (best[position - take * digit_value].take == 0) best[position] = {pile, take};
            }
            digit_value *= piles[pile] + 1;
        }
    }
    return best.back();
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

        const Move move = winning_move(piles, positions);
        if (move.take == 0) {
            std::cout << "Second\n";
        } else {
            std::cout << "First " << move.pile + 1 << ' ' << move.take << '\n';
        }
    }
}
