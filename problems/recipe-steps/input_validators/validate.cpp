#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto steps = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto rules = in.integer("m", 0, {{max_m}});
        in.newline();
        in.integers("d", steps, 1, {{max_minutes}});
        in.newline();
        for (std::int64_t rule = 0; rule < rules; ++rule) {
            const auto before = in.integer<std::size_t>("a", 1, steps);
            const auto after = in.integer<std::size_t>("b", 1, steps);
            in.require(before != after, "a step waits for itself");
            in.integer("w", 0, {{max_minutes}});
            in.newline();
        }
    });
}
