// n lamps and q operations on random ranges of at most `longest` lamps. Values and masks come from [min, max].
// One operation is sure to be a reading, and `flips` percent of the others are flips.
// With whole_flips=1, every flip covers the whole strip.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto operations = arguments.integer<std::size_t>("q", 1, {{max_q}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto longest = arguments.integer_or<std::size_t>("longest", 1, count, count);
        const auto flip_percent = arguments.integer_or<std::uint64_t>("flips", 0, 100, 50);
        const bool whole_flips = arguments.integer_or("whole_flips", 0, 1, 0) == 1;

        out.line(count, operations);
        out.line(random_array(random, count, low, high));
        const std::size_t sure_reading = operations - 1 - random.index(operations);
        for (std::size_t operation = 0; operation < operations; ++operation) {
            const auto length = random.integer<std::size_t>(1, longest);
            const auto last = random.integer<std::size_t>(length, count);
            if (operation != sure_reading && random.chance(flip_percent, 100)) {
                out.line(1, whole_flips ? 1 : last - length + 1, whole_flips ? count : last, random.integer(low, high));
            } else {
                out.line(2, last - length + 1, last);
            }
        }
    });
}
