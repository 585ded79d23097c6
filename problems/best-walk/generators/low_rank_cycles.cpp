// A tree of the given shape from island 1 to island n, and further bridges up to m in all. Their cycles lie in a
// subspace of the given rank, apart from those of `outliers` bridges. `cut_off` islands are out of reach, and have as
// many bridges among them, whose cycles may be anything.
#include "generators/generator.hpp"
#include "generators/subspaces.hpp"
#include "generators/trees.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr auto most_bits = static_cast<std::size_t>(std::bit_width<std::uint64_t>({{max_value}}));
        const auto islands = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto count = arguments.integer<std::size_t>("m", islands - 1, {{max_m}});
        const TreeShape shape = tree_shape(arguments.text("shape"));
        const auto bits = arguments.integer_or<std::size_t>("bits", 1, most_bits, most_bits);
        const auto rank = arguments.integer<std::size_t>("rank", 0, bits);
        const auto outliers = arguments.integer_or<std::size_t>("outliers", 0, count - (islands - 1), 0);
        const auto cut_off = arguments.integer_or<std::size_t>("cut_off", 0, islands - 2, 0);
        const std::size_t reached = islands - cut_off;
        const std::uint64_t high = (std::uint64_t{1} << bits) - 1;

        auto names = random_permutation(random, islands - 2, 2);
        names.insert(names.begin(), 1);
        names.insert(names.begin() + static_cast<std::ptrdiff_t>(reached - 1), islands);
        const auto potentials = random_array<std::uint64_t>(random, islands, 0, high);
        const auto subspace = random_subspace(random, rank, bits);
        std::vector<std::vector<std::uint64_t>> bridges;
        const auto build = [&](Edge edge, std::uint64_t cycle) {
            if (random.chance(1, 2)) std::swap(edge.from, edge.to);
            bridges.push_back({names[edge.from], names[edge.to], potentials[edge.from] ^ potentials[edge.to] ^ cycle});
        };
        const auto build_among = [&](std::size_t first, std::size_t size, std::uint64_t cycle) {
            const std::size_t from = first + random.index(size);
            const std::size_t to = first + random.index(size);
            build({from, to}, cycle);
        };
        for (const Edge& edge : rooted_tree(random, reached, shape)) build(edge, 0);
        for (std::size_t built = 0; built < cut_off; ++built) build_among(reached, cut_off, random.draw(high));
        for (std::size_t built = 0; built < outliers; ++built) build_among(0, reached, random.draw(high));
        while (bridges.size() < count) build_among(0, reached, random_member(random, subspace));

        shuffle(random, bridges);
        out.line(islands, count);
        for (const auto& bridge : bridges) out.line(bridge);
    });
}
