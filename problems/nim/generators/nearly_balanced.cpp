// t games of n - 2 to n piles, whose XOR is 0 or else one bit from `low_bit` to `high_bit`, about equally often.
// Random piles are nearly always a win, and for a reason that the low bits alone show.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "solutions/nim.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto games = arguments.integer<std::size_t>("t", 1, {{max_t}});
        const auto most_piles = std::min<std::size_t>({{max_n}}, {{max_total}} / games);
        const auto count = arguments.integer<std::size_t>("n", 3, most_piles);
        const auto high = arguments.integer_or<std::uint64_t>("max", 1, {{max_pile}}, {{max_pile}});
        const auto top_bit = static_cast<int>(std::bit_width(high)) - 1;
        const auto low_bit = arguments.integer_or<int>("low_bit", 0, top_bit, 0);
        const auto high_bit = arguments.integer_or<int>("high_bit", low_bit, top_bit, top_bit);

        out.line(games);
        for (std::size_t game = 0; game < games; ++game) {
            auto piles = random_array<std::uint64_t>(random, count - 2, 1, high);
            std::uint64_t missing = xorjudge::nim_sum(piles);
            if (random.chance(1, 2)) missing ^= std::uint64_t{1} << random.integer<int>(low_bit, high_bit);
            if (missing > high) {
                piles.push_back(std::bit_floor(high));
                missing ^= piles.back();
            }
            if (missing != 0) piles.push_back(missing);
            shuffle(random, piles);
            out.line(piles.size());
            out.line(piles);
        }
    });
}
