// One game of n piles below 2^bits. Only the middle pile has a winning move, and its size is near the median. So a
// search from either end, by place or by size, has to reject about half of the piles first.
#include <functional>
#include <numeric>

#include "generators/generator.hpp"
#include "generators/piles.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 3, {{max_total}});
        const auto bits = arguments.integer<int>("bits", 4, 59);
        const std::uint64_t top = std::uint64_t{1} << (bits - 1);
        const std::uint64_t deciding = std::uint64_t{1} << (bits / 2);

        PileGame piles = random_array<std::uint64_t>(random, count, 0, 2 * top - 1);
        for (std::uint64_t& pile : piles) pile &= ~deciding;
        piles[count / 2] = top | deciding;
        // The first pile cancels every bit of the XOR above the deciding one.
        const auto sum = std::accumulate(piles.begin(), piles.end(), std::uint64_t{0}, std::bit_xor<>());
        piles.front() ^= sum & ~(2 * deciding - 1);
        write_pile_games(out, {piles});
    });
}
