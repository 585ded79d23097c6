// n pots of the widths 1 to n, in random order, whose heights follow the widths, plus up to `noise`. A rising ramp has
// a long nest, and a falling one has none. A broken ramp rises, but its middle half is too high and falls, so the best
// nest has to jump over that half. A scattered ramp rises for its first half, and the other pots have random heights
// within that half, so a linear search from either end of the long nest is slow.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto gap = arguments.integer("g", 1, {{max_size}});
        const auto noise = arguments.integer_or<std::size_t>("noise", 0, {{max_size}} - 2 * count, 0);
        const auto shape = arguments.one_of("shape", {"rising", "falling", "broken", "scattered"});

        out.line(count, gap);
        for (const std::size_t width : random_permutation(random, count, 1)) {
            const bool in_middle = 4 * width > count && 4 * width <= 3 * count;
            const bool falls = shape == "falling" || (shape == "broken" && in_middle);
            std::size_t height = falls ? 2 * count + 1 - width : width;
            if (shape == "scattered" && 2 * width > count) height = 1 + random.index(count / 2 + 1);
            out.line(width, height + random.integer<std::size_t>(0, noise));
        }
    });
}
