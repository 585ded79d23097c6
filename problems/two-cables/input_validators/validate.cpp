#include "generators/validator.hpp"
#include "solutions/disjoint_sets.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto stations = in.integer<std::size_t>("n", 2, {{max_n}});
        const auto cables = in.integer("m", 1, {{max_m}});
        in.newline();
        xorjudge::DisjointSets parts(stations);
        for (std::int64_t cable = 0; cable < cables; ++cable) {
            const auto first = in.integer<std::size_t>("u", 1, stations);
            const auto second = in.integer<std::size_t>("v", 1, stations);
            in.require(first != second, "a cable joins a station to itself");
            in.newline();
            parts.unite(first - 1, second - 1);
        }
        in.require(parts.size(0) == stations, "the network is not connected");
    });
}
