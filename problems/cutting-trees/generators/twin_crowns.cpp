// A trunk of `trunk` branches that carries two copies of one tree of `crown` joints. They cancel, so the answer is the
// trunk's height, however large they are.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto size = arguments.integer<std::size_t>("crown", 1, ({{max_n}} - 1) / 2);
        const auto trunk = arguments.integer<std::size_t>("trunk", 0, {{max_n}} - 1 - 2 * size);
        const std::vector<Edge> crown = rooted_tree(random, size, tree_shape(arguments.text("shape")));

        std::vector<Edge> edges = rooted_tree(random, trunk + 1, TreeShape::path);
        for (const std::size_t base : {trunk + 1, trunk + 1 + size}) {
            edges.push_back({trunk, base});
            for (const Edge& edge : crown) edges.push_back({base + edge.from, base + edge.to});
        }
        scramble(random, edges.size() + 1, edges, 1);
        write_tree(out, edges);
    });
}
