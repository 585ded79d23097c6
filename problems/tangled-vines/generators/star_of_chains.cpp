// Chains of `min` to `max` stems that all hang from one knot, and `loops` loops at random knots. That knot keeps very
// many neighbours even after the leaves have been removed. The last chain may be shorter.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto knots = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto loops = arguments.integer<std::size_t>("loops", 0, {{max_m}} - (knots - 1));
        const auto shortest = arguments.integer("min", 1, {{max_n}});
        const auto longest = arguments.integer("max", shortest, {{max_n}});

        std::vector<Edge> stems;
        std::size_t knot = 1;
        while (knot < knots) {
            std::size_t end = 0;
            for (auto left = random.integer(shortest, longest); left > 0 && knot < knots; --left) {
                stems.push_back({end, knot});
                end = knot++;
            }
        }
        for (std::size_t loop = 0; loop < loops; ++loop) {
            const std::size_t at = random.index(knots);
            stems.push_back({at, at});
        }
        scramble(random, knots, stems);
        out.line(knots, stems.size());
        for (const Edge& stem : stems) out.line(stem.from + 1, stem.to + 1);
    });
}
