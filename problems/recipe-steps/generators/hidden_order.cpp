// Rules that lead forwards in a hidden order of the steps, by at most `reach` places. The first `chain` rules join the
// first steps one after another. The last `back` rules lead backwards instead, and may close circles.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto steps = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto count = arguments.integer<std::size_t>("m", 0, {{max_m}});
        const auto chain = arguments.integer_or<std::size_t>("chain", 0, std::min(count, steps - 1), 0);
        const auto back = arguments.integer_or<std::size_t>("back", 0, count - chain, 0);
        const auto reach = arguments.integer_or<std::size_t>("reach", 1, {{max_n}}, {{max_n}});
        const auto low = arguments.integer_or("min", 0, {{max_minutes}}, 0);
        const auto high = arguments.integer("max", std::max<std::int64_t>(low, 1), {{max_minutes}});

        std::vector<Edge> rules = rooted_tree(random, chain + 1, TreeShape::path);
        while (rules.size() < count) {
            const std::size_t early = random.index(steps - 1);
            const std::size_t late = early + 1 + random.index(std::min(reach, steps - 1 - early));
            rules.push_back(rules.size() + back < count ? Edge{early, late} : Edge{late, early});
        }
        shuffle(random, rules);
        const auto names = random_permutation(random, steps, 1);
        out.line(steps, count);
        out.line(random_array(random, steps, std::max<std::int64_t>(low, 1), high));
        for (const Edge& rule : rules) out.line(names[rule.from], names[rule.to], random.integer(low, high));
    });
}
