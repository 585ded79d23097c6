#include "generators/validator.hpp"
#include "solutions/disjoint_sets.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto villages = in.integer<std::size_t>("n", 2, {{max_n}});
        const auto roads = in.integer<std::size_t>("m", villages - 1, {{max_m}});
        const auto questions = in.integer("q", 1, {{max_q}});
        in.newline();
        xorjudge::DisjointSets joined(villages + 1);
        for (std::size_t road = 0; road < roads; ++road) {
            const auto from = in.integer<std::size_t>("u", 1, villages);
            const auto to = in.integer<std::size_t>("v", 1, villages);
            in.require(from != to, "a road joins a village to itself");
            joined.unite(from, to);
            in.integer("h", 1, {{max_height}});
            in.newline();
        }
        in.require(joined.size(1) == villages, "the roads do not join all the villages");
        for (std::int64_t question = 0; question < questions; ++question) {
            const auto first = in.integer<std::size_t>("a", 1, villages);
            in.require(in.integer<std::size_t>("b", 1, villages) != first, "a question names one village twice");
            in.newline();
        }
    });
}
