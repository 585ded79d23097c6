#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto rolls = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t roll = 0; roll < rolls; ++roll) {
            const auto first = in.integer("l", 0, {{max_value}});
            in.integer("r", first, {{max_value}});
            in.newline();
        }
    });
}
