// Every game of exactly n piles of at most `max` stones.
#include "generators/generator.hpp"
#include "generators/piles.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}}, .smallest = 1, .largest = {{max_pile}}};
        write_pile_games(out, every_pile_game(arguments, bounds));
    });
}
