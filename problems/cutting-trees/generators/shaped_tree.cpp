// A tree of n joints in the given shape. Its root is that of the shape, so a path is as deep as a tree can be.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        std::vector<Edge> edges = rooted_tree(random, count, tree_shape(arguments.text("shape")));
        scramble(random, count, edges, 1);
        write_tree(out, edges);
    });
}
