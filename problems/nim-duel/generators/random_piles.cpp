// n piles of `min` to `max` stones, against a champion of the given style.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_pile}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_pile}}, {{max_pile}});

        out.line(count);
        out.line(random_array(random, count, low, high));
        out.line(arguments.one_of("style", {"one_stone", "whole_pile", "random"}), random.draw(UINT32_MAX));
    });
}
