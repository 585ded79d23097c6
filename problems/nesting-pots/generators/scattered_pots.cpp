// n pots with uniform widths up to `max_w` and heights up to `max_h`. Small bounds give many ties.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto gap = arguments.integer("g", 1, {{max_size}});
        const auto widest = arguments.integer_or("max_w", 1, {{max_size}}, {{max_size}});
        const auto highest = arguments.integer_or("max_h", 1, {{max_size}}, {{max_size}});

        out.line(count, gap);
        for (std::int64_t pot = 0; pot < count; ++pot) {
            const auto width = random.integer(1, widest);
            out.line(width, random.integer(1, highest));
        }
    });
}
