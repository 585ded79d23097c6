// Independent fees from [min, max]. A narrow range gives many cheapest plans.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto nurses = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_fee}}, 0);
        const auto high = arguments.integer_or("max", low, {{max_fee}}, {{max_fee}});

        out.line(nurses);
        for (std::size_t nurse = 0; nurse < nurses; ++nurse) out.line(random_array(random, nurses, low, high));
    });
}
