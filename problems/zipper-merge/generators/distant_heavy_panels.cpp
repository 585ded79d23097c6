// n panels, of which `heavy` have the largest weight. These include the first and the last, and are about evenly
// spaced. The others weigh at most `light`, and the zippers are at least `min_z` long. Long pieces grow from the heavy
// panels, and the best place to join two of them is often far from the ends.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto heavy = arguments.integer<std::size_t>("heavy", 2, count);
        const auto light = arguments.integer("light", 1, {{max_value}});
        const auto shortest = arguments.integer("min_z", 1, {{max_value}});

        auto weights = random_array(random, count, 1, light);
        for (std::size_t panel = 0; panel < heavy; ++panel) weights[panel * (count - 1) / (heavy - 1)] = {{max_value}};
        out.line(count);
        out.line(weights);
        out.line(random_array(random, count - 1, shortest, {{max_value}}));
    });
}
