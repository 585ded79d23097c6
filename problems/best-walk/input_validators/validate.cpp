#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto islands = in.integer("n", 1, {{max_n}});
        const auto bridges = in.integer("m", 0, {{max_m}});
        in.newline();
        for (std::int64_t bridge = 0; bridge < bridges; ++bridge) {
            in.integer("u", 1, islands);
            in.integer("v", 1, islands);
            in.integer("w", 0, {{max_value}});
            in.newline();
        }
    });
}
