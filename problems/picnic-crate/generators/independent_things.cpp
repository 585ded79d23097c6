// n things whose weights and joys are uniform and independent.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto capacity = arguments.integer("c", 1, {{max_weight}});
        const auto lightest = arguments.integer_or("min_w", 1, {{max_weight}}, 1);
        const auto heaviest = arguments.integer("max_w", lightest, {{max_weight}});
        const auto least_joy = arguments.integer_or("min_v", 1, {{max_joy}}, 1);
        const auto most_joy = arguments.integer_or("max_v", least_joy, {{max_joy}}, {{max_joy}});

        out.line(count, capacity);
        for (std::int64_t thing = 0; thing < count; ++thing) {
            const auto weight = random.integer(lightest, heaviest);
            out.line(weight, random.integer(least_joy, most_joy));
        }
    });
}
