// n bowls of `min` to `max` nuts, and k hands, against a robot of the given style.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto hands = arguments.integer<std::size_t>("k", 1, count);
        const auto low = arguments.integer_or("min", 1, {{max_nuts}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_nuts}}, {{max_nuts}});

        out.line(count, hands);
        out.line(random_array(random, count, low, high));
        out.line(arguments.one_of("style", {"one_nut", "every_hand", "random"}), random.draw(UINT32_MAX));
    });
}
