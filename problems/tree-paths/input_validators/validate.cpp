#include <numeric>

#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto questions = in.integer("q", 1, {{max_q}});
        in.newline();

        std::vector<std::size_t> leaders(count + 1);
        std::iota(leaders.begin(), leaders.end(), std::size_t{0});
        const auto leader_of = [&](std::size_t station) {
            while (leaders[station] != station) station = leaders[station] = leaders[leaders[station]];
            return station;
        };
        // n - 1 cables without a cycle are a tree.
        for (std::size_t cable = 1; cable < count; ++cable) {
            const std::size_t first = leader_of(in.integer<std::size_t>("u", 1, count));
            const std::size_t second = leader_of(in.integer<std::size_t>("v", 1, count));
            in.require(first != second, "this cable closes a cycle");
            leaders[first] = second;
            in.integer("w", 0, {{max_key}});
            in.newline();
        }
        for (std::int64_t question = 0; question < questions; ++question) {
            in.integer<std::size_t>("s", 1, count);
            in.integer<std::size_t>("t", 1, count);
            in.newline();
        }
    });
}
