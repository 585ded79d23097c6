// One group that gains two chests at a time, which have just been joined to each other. Either the names rise and a
// rumour names the new chest first, or they fall and it names the new chest second. So union by size cannot be replaced
// by a special case for single chests, or by linking in the order of the names or of the rumour. Once no pair is left,
// the rumours are about any two chests, and half of them are wrong in one bit.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto chests = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto rumours = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto bits = arguments.integer("bits", 1, {{bits}});
        const bool rising = arguments.one_of("names", {"rising", "falling"}) == "rising";

        const auto coins = random_array(random, chests, 0, (1 << bits) - 1);
        out.line(chests, rumours);
        for (std::size_t rumour = 0; rumour < rumours; ++rumour) {
            std::size_t first = rumour;
            std::size_t second = rumour + 1;
            std::int64_t error = 0;
            if (rumour >= chests / 2 * 2) {
                first = random.index(chests);
                second = random.index(chests);
                if (random.chance(1, 2)) error = 1 << random.integer(0, bits - 1);
            } else if (rumour % 2 == 1) {
                second = random.index(rumour);
            }
            const std::int64_t claim = coins[first] ^ coins[second] ^ error;
            if (rising) {
                out.line(first + 1, second + 1, claim);
            } else {
                out.line(chests - second, chests - first, claim);
            }
        }
    });
}
