// t pairs from [min, max], either uniform or of every order of magnitude.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer("t", 1, {{max_t}});
        const auto low = arguments.integer_or("min", {{min_value}}, {{max_value}}, {{min_value}});
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const bool uniform = arguments.one_of("spread", {"uniform", "magnitudes"}) == "uniform";

        const auto operand = [&] { return uniform ? random.integer(low, high) : random.any_magnitude(low, high); };
        out.line(pairs);
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            const std::int64_t left = operand();
            const std::int64_t right = operand();
            out.line(left, right);
        }
    });
}
