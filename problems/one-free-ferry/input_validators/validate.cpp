// `subtask=1`, `subtask=2` and `subtask=3` add that subtask's limits.
#include "generators/arguments.hpp"
#include "generators/validator.hpp"
#include "solutions/disjoint_sets.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_validator([&](Validator& in) {
        Arguments arguments(argc, argv);
        const auto subtask = arguments.integer_or("subtask", 1, 4, 4);
        arguments.ensure_all_used();

        const auto islands = in.integer<std::size_t>("n", 2, subtask == 1 ? {{small_n}} : {{max_n}});
        const auto links = in.integer<std::size_t>("m", 1, subtask == 1 ? {{small_m}} : {{max_m}});
        in.newline();
        xorjudge::DisjointSets joined(islands + 1);
        std::int64_t ferries = 0;
        for (std::size_t link = 0; link < links; ++link) {
            const auto from = in.integer<std::size_t>("u", 1, islands);
            const auto to = in.integer<std::size_t>("v", 1, islands);
            in.require(from != to, "a link joins an island to itself");
            joined.unite(from, to);
            in.integer("p", 1, {{max_price}});
            ferries += in.integer("f", 0, 1);
            in.newline();
        }
        if (subtask == 2) in.require(links == islands - 1 && joined.size(1) == islands, "the links are not a tree");
        if (subtask == 3) in.require(ferries <= 1, "there is more than one ferry");
    });
}
