// A tree of the given shape that grows from island 1 and covers all but `apart` islands, and `extra` random links. A
// link joins islands at most `reach` apart in the tree's order. `ferries` random links are ferries.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto islands = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto apart = arguments.integer_or<std::size_t>("apart", 0, islands - 2, 0);
        std::vector<Edge> links = rooted_tree(random, islands - apart, tree_shape(arguments.text("shape")));
        const auto extra = arguments.integer_or<std::size_t>("extra", 0, {{max_m}} - links.size(), 0);
        const auto ferries = arguments.integer<std::size_t>("ferries", 0, links.size() + extra);
        const auto reach = arguments.integer_or<std::size_t>("reach", 1, {{max_n}}, {{max_n}});
        const auto low = arguments.integer_or("min", 1, {{max_price}}, 1);
        const auto high = arguments.integer_or("max", low, {{max_price}}, {{max_price}});

        for (std::size_t added = 0; added < extra; ++added) {
            const std::size_t from = random.index(islands - 1);
            links.push_back({from, from + 1 + random.index(std::min(reach, islands - 1 - from))});
        }
        scramble(random, islands, links, 1);
        const auto ranks = random_permutation(random, links.size());
        out.line(islands, links.size());
        for (std::size_t index = 0; index < links.size(); ++index) {
            const Edge& link = links[index];
            out.line(link.from + 1, link.to + 1, random.integer(low, high), ranks[index] < ferries ? 1 : 0);
        }
    });
}
