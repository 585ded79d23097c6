// t games of 2n - 1 or 2n steps, whose n odd steps have an XOR of 0 or else one bit from `low_bit` to `high_bit`.
// Each even step holds just enough coins to flip those bits on the step below, or one too few, or any number.
#include "generators/generator.hpp"
#include "generators/piles.hpp"
#include "solutions/nim.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}} / 2, .smallest = 0, .largest = {{max_coins}}};
        std::vector<PileGame> games;
        for (const PileGame& odd_steps : nearly_balanced_pile_games(arguments, random, bounds)) {
            const std::uint64_t sum = xorjudge::nim_sum(odd_steps);
            const std::uint64_t high = *std::max_element(odd_steps.begin(), odd_steps.end());
            PileGame steps;
            for (const std::uint64_t coins : odd_steps) {
                steps.push_back(coins);
                steps.push_back(sum != 0 && random.chance(2, 3) ? sum - random.draw(1) : random.draw(high));
            }
            if (random.chance(1, 2)) steps.pop_back();
            games.push_back(steps);
        }
        write_pile_games(out, games);
    });
}
