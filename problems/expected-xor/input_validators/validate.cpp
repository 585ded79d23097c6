#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer("n", 1, {{max_n}});
        in.newline();
        for (std::int64_t packet = 0; packet < count; ++packet) {
            in.integer("a", 0, {{max_value}});
            in.decimal("p", 0, 1, {{places}}, {{places}});
            in.newline();
        }
    });
}
