// A width from `min` to `max`, and a length from `length` to `length` + `slack`.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto high = arguments.integer("max", 1, {{max_width}});
        const auto low = arguments.integer_or("min", 1, high, 1);
        const auto length = arguments.integer("length", {{length_4}}, {{length_1}});
        const auto slack = arguments.integer_or("slack", 0, {{length_1}} - length, 0);
        const auto width = random.integer(low, high);
        out.line(width, random.integer(length, length + slack));
    });
}
