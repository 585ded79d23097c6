// A one-way path that ends on a roof without jumps, some `hubs` with a jump to every roof of the path, and a safe pair
// of roofs. A cat on a hub has very many moves, and against a cat on the pair it loses with the last one to be decided.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto hubs = arguments.integer<std::size_t>("hubs", 1, 20);
        const std::size_t special = hubs + 2;
        const auto longest = std::min<std::size_t>({{max_n}} - special, ({{max_m}} - 1) / (hubs + 1));
        const auto path = arguments.integer<std::size_t>("path", 1, longest);
        const auto starts = arguments.integer("q", 1, {{max_q}});

        const std::size_t roofs = special + path;
        std::vector<Edge> jumps{{0, 1}, {1, 0}};
        for (std::size_t roof = special; roof < roofs; ++roof) {
            if (roof + 1 < roofs) jumps.push_back({roof, roof + 1});
            for (std::size_t hub = 2; hub < special; ++hub) jumps.push_back({hub, roof});
        }
        const auto labels = random_permutation(random, roofs, 1);
        shuffle(random, jumps);
        out.line(roofs, jumps.size());
        for (const Edge& jump : jumps) out.line(labels[jump.from], labels[jump.to]);
        out.line(starts);
        for (std::int64_t start = 0; start < starts; ++start) {
            const std::size_t among = random.chance(1, 2) ? special : roofs;
            const auto cats = distinct_values<std::size_t>(random, 2, 0, among - 1);
            out.line(labels[cats[0]], labels[cats[1]]);
        }
    });
}
