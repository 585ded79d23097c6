// t games of n piles, whose XOR is 0 or else one bit from `low_bit` to `high_bit`.
// With a low bit, the largest pile has a winning move only about half of the time.
#include "generators/generator.hpp"
#include "generators/piles.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr PileBounds bounds{
            .games = {{max_t}}, .total_piles = {{max_total}}, .smallest = 0, .largest = {{max_pile}}};
        write_pile_games(out, nearly_balanced_pile_games(arguments, random, bounds));
    });
}
