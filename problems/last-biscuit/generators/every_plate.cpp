// Each plate from `from` to `to` once, in random order.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto small = arguments.integer("a", {{min_handful}}, {{max_n}} - 1);
        const auto large = arguments.integer("b", small + 1, {{max_n}});
        const auto last = arguments.integer<std::size_t>("to", 1, {{max_n}});
        const std::size_t lowest = last > {{max_t}} ? last - {{max_t}} + 1 : 1;
        const auto first = arguments.integer_or<std::size_t>("from", lowest, last, lowest);

        out.line(small, large);
        out.line(last - first + 1);
        out.line(random_permutation(random, last - first + 1, first));
    });
}
