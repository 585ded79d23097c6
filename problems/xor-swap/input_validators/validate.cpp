#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto swaps = in.integer("q", 1, {{max_q}});
        in.newline();
        in.integers("a value", count, 0, {{max_value}});
        in.newline();
        for (std::int64_t swap = 0; swap < swaps; ++swap) {
            in.integer<std::size_t>("i", 1, count);
            in.integer<std::size_t>("j", 1, count);
            in.newline();
        }
    });
}
