// t games that share `total` piles from [min, max] at random. With `mirrored=P`, P percent of the games hold each pile
// twice, apart from the odd one out.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto games = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto most_piles = std::min<std::size_t>({{max_total}}, games * {{max_n}});
        const auto total = arguments.integer<std::size_t>("total", games, most_piles);
        const auto low = arguments.integer_or("min", 1, {{max_pile}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_pile}}, {{max_pile}});
        const auto mirrored_percent = arguments.integer_or<std::uint64_t>("mirrored", 0, 100, 0);

        // A random split of more piles than one game may hold could overfill a game, so those are shared evenly.
        const std::size_t fewest = total > {{max_n}} ? total / games : 1;
        out.line(games);
        for (const std::size_t count : random_partition<std::size_t>(random, total, games, fewest)) {
            auto piles = random_array(random, count, low, high);
            if (random.chance(mirrored_percent, 100)) std::copy_n(piles.begin(), count / 2, piles.rbegin());
            shuffle(random, piles);
            out.line(count);
            out.line(piles);
        }
    });
}
