// A move wins exactly when it leaves an XOR of 0. The jury's moves are held to that first, and then the team's.
#include "generators/checker.hpp"
#include "solutions/nim.hpp"

using namespace xorjudge::setter;

using Piles = std::vector<std::uint64_t>;

void check_move(TokenReader& reader, std::size_t game, const Piles& piles) {
    const std::uint64_t sum = xorjudge::nim_sum(piles);
    if (reader.one_of("the winner", {"First", "Second"}) == "Second") {
        reader.require(sum == 0, "game ", game, " has a winning move");
        return;
    }
    const auto pile = reader.integer<std::size_t>("the pile", 1, piles.size());
    const std::uint64_t stones = piles[pile - 1];
    reader.require(stones > 0, "in game ", game, ", pile ", pile, " is empty");
    const auto taken = reader.integer<std::uint64_t>("the number of stones taken", 1, stones);
    reader.require(stones - taken == (stones ^ sum), "in game ", game, ", taking ", taken, " from pile ", pile,
                   " does not win");
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        std::vector<Piles> games(checker.input.integer<std::size_t>("T", 1, {{max_t}}));
        for (Piles& piles : games) {
            const auto count = checker.input.integer<std::size_t>("n", 1, {{max_total}});
            piles = checker.input.integers<std::uint64_t>("a pile", count);
        }
        for (TokenReader* reader : {&checker.answer, &checker.output}) {
            for (std::size_t game = 0; game < games.size(); ++game) check_move(*reader, game + 1, games[game]);
            reader->expect_end();
        }
    });
}
