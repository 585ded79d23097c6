// n values from [min, max], with `per_value` questions for each and `spare` more. An even k is lowered by one.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto crowd = arguments.integer<std::size_t>("k", 1, count - 1);
        const auto per_value = arguments.integer<std::size_t>("per_value", 1, {{queries_1}});
        const auto spare = arguments.integer_or<std::size_t>("spare", 0, ({{queries_1}} - per_value) * count, 0);
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        out.line(count, (crowd - 1) | 1, per_value * count + spare);
        out.line(random_array(random, count, low, high));
    });
}
