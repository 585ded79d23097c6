#include "generators/piles.hpp"
#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}}, .smallest = 1, .largest = {{max_planks}}};
        validate_pile_games(in, bounds);
    });
}
