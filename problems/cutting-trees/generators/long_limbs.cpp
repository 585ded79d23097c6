// n joints in `limbs` lines of random lengths, which each grow from any earlier joint. Long lines make large numbers
// meet at the forks, where a bushy tree has only small ones.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto limbs = arguments.integer<std::size_t>("limbs", 1, count - 1);

        std::vector<Edge> edges;
        for (const std::size_t length : random_partition<std::size_t>(random, count - 1, limbs)) {
            edges.push_back({random.index(edges.size() + 1), edges.size() + 1});
            for (std::size_t grown = 1; grown < length; ++grown) edges.push_back({edges.size(), edges.size() + 1});
        }
        scramble(random, count, edges, 1);
        write_tree(out, edges);
    });
}
