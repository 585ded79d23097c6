// n islands and m bridges between any two of them, equal or not, with numbers from [min, max].
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto islands = arguments.integer("n", 1, {{max_n}});
        const auto bridges = arguments.integer("m", 0, {{max_m}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});

        out.line(islands, bridges);
        for (std::int64_t bridge = 0; bridge < bridges; ++bridge) {
            const auto from = random.integer(1, islands);
            const auto to = random.integer(1, islands);
            out.line(from, to, random.integer(low, high));
        }
    });
}
