// n lamps of at least `min`, and q operations that leave out `inset` lamps and at most `margin` more at either end. A
// loop visits nearly every lamp, and masks pile up in a tree's highest nodes. An inset of n / 4 also stops a loop over
// the lamps outside the range. The last operation is a reading, and `flips` percent of the others are flips.
// With whole_flips=1, every flip covers the whole strip. With dense_masks=1, every mask has all bits but one.
#include <bit>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto operations = arguments.integer("q", 1, {{max_q}});
        const auto inset = arguments.integer_or<std::size_t>("inset", 0, (count - 1) / 2, 0);
        const auto margin = arguments.integer<std::size_t>("margin", 0, (count - 1) / 2 - inset);
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto flip_percent = arguments.integer_or<std::uint64_t>("flips", 0, 100, 50);
        const bool whole_flips = arguments.integer_or("whole_flips", 0, 1, 0) == 1;
        const bool dense_masks = arguments.integer_or("dense_masks", 0, 1, 0) == 1;
        const auto pick_a_mask = [&]() -> std::int64_t {
            if (dense_masks) return {{max_value}} ^ (1 << random.index(std::bit_width<unsigned>({{max_value}})));
            return random.integer(0, {{max_value}});
        };

        out.line(count, operations);
        out.line(random_array(random, count, low, {{max_value}}));
        for (std::int64_t operation = 1; operation <= operations; ++operation) {
            const std::size_t first = 1 + inset + random.index(margin + 1);
            const std::size_t last = count - inset - random.index(margin + 1);
            if (operation < operations && random.chance(flip_percent, 100)) {
                out.line(1, whole_flips ? 1 : first, whole_flips ? count : last, pick_a_mask());
            } else {
                out.line(2, first, last);
            }
        }
    });
}
