// q rumours about random pairs of n chests, whose hidden contents have `bits` bits. `lies` percent of the rumours are
// wrong in one bit, and `extremes` percent of the chests hold no coins or as many as they can.
#include "generators/generator.hpp"
#include "generators/trie_shapes.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto chests = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto rumours = arguments.integer("q", 1, {{max_q}});
        const auto bits = arguments.integer<int>("bits", 1, {{bits}});
        const auto lie_percent = arguments.integer<std::uint64_t>("lies", 0, 100);
        const auto extreme_percent = arguments.integer_or<std::uint64_t>("extremes", 0, 100, 0);

        const auto coins = uniform_words(random, chests, bits, extreme_percent);
        out.line(chests, rumours);
        for (std::int64_t rumour = 0; rumour < rumours; ++rumour) {
            const std::size_t first = random.index(chests);
            const std::size_t second = random.index(chests);
            std::uint64_t claim = coins[first] ^ coins[second];
            if (random.chance(lie_percent, 100)) claim ^= std::uint64_t{1} << random.integer(0, bits - 1);
            out.line(first + 1, second + 1, claim);
        }
    });
}
