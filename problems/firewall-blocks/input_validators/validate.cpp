#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto bits = in.integer("w", 1, {{max_w}});
        const auto count = in.integer("n", 1, {{max_n}});
        in.newline();
        std::int64_t previous = -1;
        for (std::int64_t index = 0; index < count; ++index) {
            const auto address = in.integer("an address", 0, (std::int64_t{1} << bits) - 1);
            in.require(address > previous, "the addresses must increase");
            previous = address;
        }
        in.newline();
    });
}
