// One game of n piles below 2^bits, but for the middle one, which alone has the next bit. It holds the only winning
// move, so a search from either end has to reject half of the piles first.
#include "generators/generator.hpp"
#include "generators/piles.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_total}});
        const std::uint64_t bit = std::uint64_t{1} << arguments.integer<int>("bits", 0, 58);

        PileGame piles = random_array<std::uint64_t>(random, count, 0, bit - 1);
        piles[count / 2] += bit;
        write_pile_games(out, {piles});
    });
}
