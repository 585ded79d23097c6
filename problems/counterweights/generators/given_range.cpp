// Independent weights from [min, max], with the range [l, r].
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto lightest = arguments.integer_or("min", 1, {{max_weight}}, 1);
        const auto heaviest = arguments.integer_or("max", lightest, {{max_weight}}, {{max_weight}});
        const auto low = arguments.integer("l", 0, {{max_total}});
        const auto high = arguments.integer("r", low, {{max_total}});

        out.line(count, low, high);
        out.line(random_array(random, count, lightest, heaviest));
    });
}
