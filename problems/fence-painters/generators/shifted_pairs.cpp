// For each of t lengths from `from` on, a game with a fence of that length and one that is `shift` planks longer.
// When the shift is a multiple of the period, the first painter wins exactly at the exceptions to the period.
#include "generators/generator.hpp"
#include "generators/piles.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto count = arguments.integer<std::uint64_t>("t", 1, {{max_t}});
        const auto first = arguments.integer_or<std::uint64_t>("from", 1, {{max_planks}} - count + 1, 1);
        const auto shift = arguments.integer<std::uint64_t>("shift", 0, {{max_planks}} - count + 1 - first);

        std::vector<PileGame> games;
        for (std::uint64_t length = first; length < first + count; ++length) games.push_back({length, length + shift});
        write_pile_games(out, games);
    });
}
