#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto low = in.integer("l", 0, {{max_total}});
        const auto high = in.integer("r", 0, {{max_total}});
        in.require(low <= high, "l must be at most r");
        in.newline();
        in.integers("a weight", count, 1, {{max_weight}});
        in.newline();
    });
}
