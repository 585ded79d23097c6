#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer("n", 1, {{max_n}});
        in.integer("g", 1, {{max_size}});
        in.newline();
        for (std::int64_t pot = 0; pot < count; ++pot) {
            in.integer("a width", 1, {{max_size}});
            in.integer("a height", 1, {{max_size}});
            in.newline();
        }
    });
}
