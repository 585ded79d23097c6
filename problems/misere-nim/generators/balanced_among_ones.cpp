// t games of up to n piles whose XOR is 0 or else one bit, each hidden among `ones` piles of a single stone.
// With n=1, a game has at most one larger pile, which is where misere play departs from ordinary Nim.
#include "generators/generator.hpp"
#include "generators/piles.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}}, .smallest = 1, .largest = {{max_pile}}};
        auto games = nearly_balanced_pile_games(arguments, random, bounds);
        const std::size_t room = bounds.total_piles / games.size();
        const auto ones =
            arguments.integer_or<std::size_t>("ones", 0, room - arguments.integer<std::size_t>("n", 1, room), 0);
        for (PileGame& piles : games) {
            piles.insert(piles.end(), ones, 1);
            shuffle(random, piles);
        }
        write_pile_games(out, games);
    });
}
