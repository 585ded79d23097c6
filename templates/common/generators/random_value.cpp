// Prints one random value from [min, max].
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto low = arguments.integer_or("min", 1, {{max_x}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_x}}, {{max_x}});
        out.line(random.integer(low, high));
    });
}
