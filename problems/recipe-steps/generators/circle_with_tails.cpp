// One circle of k steps. The other steps form deep trees that lead into the circle or out of it. Step 1 is the last to
// be attached, and is on the side that `first` names.
#include "generators/generator.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto steps = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto length = arguments.integer<std::size_t>("k", 2, steps);
        const bool first_is_after = arguments.one_of("first", {"before", "after"}) == "after";

        std::vector<Edge> rules = rooted_tree(random, length, TreeShape::path);
        rules.push_back({length - 1, 0});
        for (std::size_t step = length; step < steps; ++step) {
            // Steps at an even distance from each other are on the same side.
            const std::size_t anchor = step - 2 * (1 + random.index(std::min<std::size_t>(step / 2, 2)));
            const bool is_after = ((steps - 1 - step) % 2 == 0) == first_is_after;
            rules.push_back(is_after ? Edge{anchor, step} : Edge{step, anchor});
        }
        shuffle(random, rules);
        auto names = random_permutation(random, steps - 1, 2);
        names.push_back(1);
        out.line(steps, rules.size());
        out.line(random_array(random, steps, 1, 9));
        for (const Edge& rule : rules) out.line(names[rule.from], names[rule.to], random.integer(0, 9));
    });
}
