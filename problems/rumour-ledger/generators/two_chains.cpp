// Two groups that each gain two chests at a time. A rumour joins the second of the two new chests to the second of the
// previous two. If ties go to the newer chest, both are roots, so their depths say nothing about the sizes of the
// groups. The second group reverses the order of the names and of the chests in a rumour, so one of the two becomes a
// chain under each such rule. The remaining rumours are about any two chests of one group, and half of them are wrong
// in one bit.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto size = 2 * arguments.integer<std::size_t>("pairs", 1, {{max_n}} / 4);
        const auto checks = arguments.integer<std::size_t>("checks", 0, {{max_q}} / 2 - (size - 1));
        const auto bits = arguments.integer("bits", 1, {{bits}});

        out.line(2 * size, 2 * (size - 1 + checks));
        for (const bool reversed : {false, true}) {
            const auto coins = random_array(random, size, 0, (1 << bits) - 1);
            const auto write_rumour = [&](std::size_t first, std::size_t second, std::int64_t error) {
                const std::int64_t claim = coins[first] ^ coins[second] ^ error;
                if (reversed) {
                    out.line(2 * size - second, 2 * size - first, claim);
                } else {
                    out.line(first + 1, second + 1, claim);
                }
            };
            for (std::size_t chest = 1; chest < size; chest += 2) {
                write_rumour(chest - 1, chest, 0);
                if (chest > 1) write_rumour(chest - 2, chest, 0);
            }
            for (std::size_t check = 0; check < checks; ++check) {
                const std::size_t first = random.index(size);
                const std::size_t second = random.index(size);
                std::int64_t error = 0;
                if (random.chance(1, 2)) error = 1 << random.integer(0, bits - 1);
                write_rumour(first, second, error);
            }
        }
    });
}
