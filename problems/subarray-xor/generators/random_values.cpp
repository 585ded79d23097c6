// n values from [min, max]. Unless it is given, k is drawn from [0, max].
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto target = arguments.has("k") ? arguments.integer("k", 0, {{max_value}}) : random.integer(0, high);

        out.line(count, target);
        out.line(random_array(random, count, low, high));
    });
}
