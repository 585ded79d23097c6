// n distinct values, and q swaps that sweep over the registers, starting again at the end.
// Each register is swapped with the next one, the first one or its mirror image.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto swaps = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto high = arguments.integer_or<std::uint64_t>("max", count - 1, {{max_value}}, {{max_value}});
        const auto partner = arguments.one_of("with", {"next", "first", "mirror"});

        out.line(count, swaps);
        out.line(distinct_values<std::uint64_t>(random, count, 0, high));
        for (std::size_t swap = 0; swap < swaps; ++swap) {
            const std::size_t place = swap % count;
            const std::size_t other = partner == "next"    ? (place + 1) % count
                                      : partner == "first" ? 0
                                                           : count - 1 - place;
            out.line(place + 1, other + 1);
        }
    });
}
