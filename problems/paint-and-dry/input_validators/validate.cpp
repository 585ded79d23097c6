#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer("n", {{min_n}}, {{max_n}});
        in.newline();
        for (std::int64_t piece = 0; piece < count; ++piece) {
            in.integer("p", 1, {{max_minutes}});
            in.integer("d", 1, {{max_minutes}});
            in.newline();
        }
    });
}
