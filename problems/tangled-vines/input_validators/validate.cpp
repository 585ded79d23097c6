#include "generators/validator.hpp"
#include "solutions/disjoint_sets.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto knots = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto stems = in.integer<std::size_t>("m", 0, {{max_m}});
        in.newline();
        xorjudge::DisjointSets pieces(knots);
        for (std::size_t stem = 0; stem < stems; ++stem) {
            const auto ends = in.integers<std::size_t>("a knot", 2, 1, knots);
            in.newline();
            pieces.unite(ends[0] - 1, ends[1] - 1);
        }
        in.require(pieces.size(0) == knots, "the tangle is not in one piece");
    });
}
