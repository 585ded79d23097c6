// t games that share `total` fences of `min` to `max` planks at random.
#include "generators/generator.hpp"
#include "generators/piles.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}}, .smallest = 1, .largest = {{max_planks}}};
        write_pile_games(out, random_pile_games(arguments, random, bounds));
    });
}
