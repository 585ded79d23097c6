// One group that gains a chest at a time, along a tree of the given shape, with either chest named first. Linking or
// renaming without regard to size is then slow. `checks` percent of the rumours, and all after the last chest has
// joined, are about two chests of the group, and half of those are wrong in one bit.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto chests = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto rumours = arguments.integer("q", 1, {{max_q}});
        const auto bits = arguments.integer("bits", 1, {{bits}});
        const auto check_percent = arguments.integer<std::uint64_t>("checks", 0, 100);
        const auto tree = rooted_tree(random, chests, tree_shape(arguments.text("shape")));

        const auto coins = random_array(random, chests, 0, (1 << bits) - 1);
        const auto names = random_permutation(random, chests, 1);
        out.line(chests, rumours);
        std::size_t joined = 1;
        for (std::int64_t rumour = 0; rumour < rumours; ++rumour) {
            Edge pair{};
            std::int64_t error = 0;
            if (joined == chests || random.chance(check_percent, 100)) {
                pair.from = random.index(joined);
                pair.to = random.index(joined);
                if (random.chance(1, 2)) error = 1 << random.integer(0, bits - 1);
            } else {
                pair = tree[joined - 1];
                ++joined;
            }
            if (random.chance(1, 2)) std::swap(pair.from, pair.to);
            out.line(names[pair.from], names[pair.to], coins[pair.from] ^ coins[pair.to] ^ error);
        }
    });
}
