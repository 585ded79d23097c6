// n bowls, and m different random scoops of `bits` bits.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bowls = arguments.integer("n", 1, {{max_n}});
        const std::size_t sizes = std::size_t{1} << arguments.integer_or("bits", 0, {{bits}}, {{bits}});
        const auto scoops = arguments.integer<std::size_t>("m", 1, sizes);

        out.line(bowls, scoops);
        out.line(distinct_values<std::size_t>(random, scoops, 0, sizes - 1));
    });
}
