// t ranges within [0, max], where r - l is of every order of magnitude from `min_gap` to `max_gap`.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto ranges = arguments.integer("t", 1, {{max_t}});
        const auto high = arguments.integer_or("max", 0, {{max_value}}, {{max_value}});
        const auto min_gap = arguments.integer_or("min_gap", 0, high, 0);
        const auto max_gap = arguments.integer_or("max_gap", min_gap, high, high);

        out.line(ranges);
        for (std::int64_t range = 0; range < ranges; ++range) {
            const std::int64_t gap = random.any_magnitude(min_gap, max_gap);
            const std::int64_t first = random.integer(0, high - gap);
            out.line(first, first + gap);
        }
    });
}
