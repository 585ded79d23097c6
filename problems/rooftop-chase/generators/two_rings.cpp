// Two one-way rings of `ring` and `ring` + 1 roofs, with one jump from the first to the second. A cat on the first ring
// waits up to about 2 ring^2 jumps for its moment. A separate `crowd` of roofs with all jumps slows down each sweep.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto ring = arguments.integer<std::size_t>("ring", 2, ({{max_n}} - 1) / 2);
        const std::size_t on_rings = 2 * ring + 1;
        // 67 roofs have 4422 jumps, which leaves room for the jumps of the rings.
        const auto crowd = arguments.integer<std::size_t>("crowd", 0, std::min<std::size_t>(67, {{max_n}} - on_rings));
        const auto starts = arguments.integer("q", 1, {{max_q}});

        const std::size_t roofs = on_rings + crowd;
        std::vector<Edge> jumps{{0, ring}};
        for (std::size_t place = 0; place < ring; ++place) jumps.push_back({place, (place + 1) % ring});
        for (std::size_t place = 0; place <= ring; ++place)
            jumps.push_back({ring + place, ring + (place + 1) % (ring + 1)});
        for (std::size_t from = on_rings; from < roofs; ++from) {
            for (std::size_t to = on_rings; to < roofs; ++to) {
                if (to != from) jumps.push_back({from, to});
            }
        }
        const auto labels = random_permutation(random, roofs, 1);
        shuffle(random, jumps);
        out.line(roofs, jumps.size());
        for (const Edge& jump : jumps) out.line(labels[jump.from], labels[jump.to]);
        out.line(starts);
        for (std::int64_t start = 0; start < starts; ++start)
            out.line(distinct_values<std::size_t>(random, 2, 1, roofs));
    });
}
