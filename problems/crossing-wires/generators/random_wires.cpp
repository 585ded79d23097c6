// t pairs of wires, whose ends are uniform in the square from -max to max.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer("t", 1, {{max_t}});
        const auto reach = arguments.integer("max", 1, {{max_coordinate}});

        const std::int64_t side = 2 * reach + 1;
        out.line(pairs);
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            std::vector<std::int64_t> coordinates;
            for (int wire = 0; wire < 2; ++wire) {
                for (const std::int64_t point : distinct_values(random, 2, 0, side * side - 1)) {
                    coordinates.push_back(point % side - reach);
                    coordinates.push_back(point / side - reach);
                }
            }
            out.line(coordinates);
        }
    });
}
