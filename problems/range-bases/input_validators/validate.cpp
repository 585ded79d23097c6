#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto passengers = in.integer("q", 1, {{max_q}});
        in.newline();
        in.integers("a code", count, 0, {{max_value}});
        in.newline();
        for (std::int64_t passenger = 0; passenger < passengers; ++passenger) {
            const auto first = in.integer<std::size_t>("l", 1, count);
            in.integer<std::size_t>("r", first, count);
            in.integer("x", 0, {{max_value}});
            in.newline();
        }
    });
}
