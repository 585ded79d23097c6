// n packets with numbers from [min, max], and probabilities from [min_p, max_p] in units of the last decimal place.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        int certain = 1;
        for (int place = 0; place < {{places}}; ++place) certain *= 10;
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_value}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_value}}, {{max_value}});
        const auto low_units = arguments.integer_or<int>("min_p", 0, certain, 0);
        const auto high_units = arguments.integer_or<int>("max_p", low_units, certain, certain);

        out.line(count);
        for (std::int64_t packet = 0; packet < count; ++packet) {
            const auto number = random.integer(low, high);
            const double units = random.integer<int>(low_units, high_units);
            out.line(number, fixed(units / certain, {{places}}));
        }
    });
}
