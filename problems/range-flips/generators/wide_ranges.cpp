// n lamps and q operations, each of which leaves out at most `margin` lamps at either end. A loop visits nearly every
// lamp, and masks pile up in a tree's highest nodes. The last operation is a reading.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto operations = arguments.integer("q", 1, {{max_q}});
        const auto margin = arguments.integer<std::size_t>("margin", 0, (count - 1) / 2);
        const auto high = arguments.integer_or("max", 0, {{max_value}}, {{max_value}});
        const auto least_mask = arguments.integer_or("least_mask", 0, high, 0);

        out.line(count, operations);
        out.line(random_array(random, count, 0, high));
        for (std::int64_t operation = 1; operation <= operations; ++operation) {
            const std::size_t first = 1 + random.index(margin + 1);
            const std::size_t last = count - random.index(margin + 1);
            if (operation < operations && random.chance(1, 2)) {
                out.line(1, first, last, high - random.integer(0, high - least_mask));
            } else {
                out.line(2, first, last);
            }
        }
    });
}
