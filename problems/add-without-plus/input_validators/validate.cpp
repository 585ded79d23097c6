#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto pairs = in.integer("T", 1, {{max_t}});
        in.newline();
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            in.integer("a", {{min_value}}, {{max_value}});
            in.integer("b", {{min_value}}, {{max_value}});
            in.newline();
        }
    });
}
