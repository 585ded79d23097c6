// A tree of the given shape on n stations, and `extra` more cables between random stations, which may be parallel.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto stations = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto extra = arguments.integer<std::size_t>("extra", 0, {{max_m}} - (stations - 1));

        auto cables = rooted_tree(random, stations, tree_shape(arguments.text("shape")));
        for (std::size_t added = 0; added < extra; ++added) {
            const std::size_t from = random.index(stations);
            cables.push_back({from, (from + 1 + random.index(stations - 1)) % stations});
        }
        scramble(random, stations, cables);
        out.line(stations, cables.size());
        for (const Edge& cable : cables) out.line(cable.from + 1, cable.to + 1);
    });
}
