// n values from [min, max], and q random swaps. `same` percent of them are made to name one register twice.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto swaps = arguments.integer("q", 1, {{max_q}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto same_percent = arguments.integer_or<std::uint64_t>("same", 0, 100, 0);

        out.line(count, swaps);
        out.line(random_array(random, count, low, high));
        for (std::int64_t swap = 0; swap < swaps; ++swap) {
            const std::size_t first = random.index(count);
            const std::size_t second = random.chance(same_percent, 100) ? first : random.index(count);
            out.line(first + 1, second + 1);
        }
    });
}
