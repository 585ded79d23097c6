// t plates of 1 to `max` biscuits, which may repeat.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto small = arguments.integer("a", {{min_handful}}, {{max_n}} - 1);
        const auto large = arguments.integer("b", small + 1, {{max_n}});
        const auto games = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto largest = arguments.integer("max", 1, {{max_n}});

        out.line(small, large);
        out.line(games);
        out.line(random_array(random, games, 1, largest));
    });
}
