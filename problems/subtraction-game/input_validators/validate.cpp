#include "generators/piles.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto count = in.integer<std::size_t>("k", 1, {{max_k}});
        in.newline();
        auto amounts = in.integers("an amount", count, 1, {{max_pile}});
        std::sort(amounts.begin(), amounts.end());
        in.require(std::adjacent_find(amounts.begin(), amounts.end()) == amounts.end(), "the amounts must differ");
        in.newline();
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}}, .smallest = 0, .largest = {{max_pile}}};
        validate_pile_games(in, bounds);
    });
}
