#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto cards = in.integer<std::size_t>("n", 1, {{max_n}});
        const auto ranges = in.integer("q", 1, {{max_q}});
        in.newline();
        in.integers<std::size_t>("a card", cards, 1, cards);
        in.newline();
        for (std::int64_t range = 0; range < ranges; ++range) {
            const auto first = in.integer<std::size_t>("l", 1, cards);
            in.integer<std::size_t>("r", first, cards);
            in.newline();
        }
    });
}
