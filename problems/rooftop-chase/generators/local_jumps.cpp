// n roofs in a hidden order, and m jumps that each go at most `ahead` places forward or `back` places back. Wide
// ranges make a random graph. With back=0 there are no cycles, so every position is decided.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto roofs = arguments.integer<std::size_t>("n", {{min_n}}, {{max_n}});
        const auto ahead = arguments.integer_or<std::size_t>("ahead", 1, {{max_n}}, {{max_n}});
        const auto back = arguments.integer_or<std::size_t>("back", 0, {{max_n}}, {{max_n}});
        const auto starts = arguments.integer("q", 1, {{max_q}});

        std::vector<Edge> possible;
        for (std::size_t from = 0; from < roofs; ++from) {
            for (std::size_t to = from - std::min(from, back); to < roofs && to <= from + ahead; ++to) {
                if (to != from) possible.push_back({from, to});
            }
        }
        const auto count = arguments.integer<std::size_t>("m", 0, std::min<std::size_t>(possible.size(), {{max_m}}));
        std::vector<Edge> jumps;
        for (const auto index : distinct_values<std::size_t>(random, count, 0, possible.size() - 1)) {
            jumps.push_back(possible[index]);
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
