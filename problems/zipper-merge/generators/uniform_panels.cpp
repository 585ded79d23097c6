// n panels with uniform weights from `min` to `max_w`, and uniform zippers from `min` to `max_z`.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto low = arguments.integer_or("min", 1, {{max_value}}, 1);
        const auto heaviest = arguments.integer_or("max_w", low, {{max_value}}, {{max_value}});
        const auto longest = arguments.integer_or("max_z", low, {{max_value}}, {{max_value}});

        out.line(count);
        out.line(random_array(random, count, low, heaviest));
        out.line(random_array(random, count - 1, low, longest));
    });
}
