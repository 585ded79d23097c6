// A tree of the given shape, and `extra` more stems, each from a knot to the knot `min` to `max` steps above it. Zero
// steps make a loop, and one step doubles a stem. Short steps leave many bridges, and long ones make overlapping
// cycles.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto knots = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto extra = arguments.integer<std::size_t>("extra", 0, {{max_m}} - (knots - 1));
        const auto fewest = arguments.integer_or("min", 0, 1000, 0);
        const auto most = arguments.integer_or("max", fewest, 1000, fewest);

        std::vector<Edge> stems = rooted_tree(random, knots, tree_shape(arguments.text("shape")));
        for (std::size_t added = 0; added < extra; ++added) {
            const std::size_t lower = random.index(knots);
            std::size_t upper = lower;
            for (auto steps = random.integer(fewest, most); steps > 0 && upper > 0; --steps)
                upper = stems[upper - 1].from;
            stems.push_back({lower, upper});
        }
        scramble(random, knots, stems, 1);  // Knot 1 stays the root, so a search from it goes deep.
        out.line(knots, stems.size());
        for (const Edge& stem : stems) out.line(stem.from + 1, stem.to + 1);
    });
}
