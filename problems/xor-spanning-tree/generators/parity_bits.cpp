// n distinct channels of `bits` bits. The third bit is the XOR of the top two, so the cheapest links across the top
// splits are far from neighbours in sorted order. The bits below have an even number of ones, so no link costs just the
// bit of its split, at which a search could stop early.
#include <bit>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer_or<int>("bits", 4, {{bits}}, {{bits}});
        const std::uint64_t choices = std::uint64_t{1} << (bits - 2);
        const auto count = arguments.integer<std::size_t>("n", 1, std::min<std::size_t>(choices, {{max_n}}));

        auto channels = distinct_values<std::uint64_t>(random, count, 0, choices - 1);
        for (std::uint64_t& channel : channels) {
            const std::uint64_t top = channel % 4;
            const std::uint64_t rest = channel / 4;
            channel = (2 * top + std::popcount(top) % 2) << (bits - 3) | (2 * rest + std::popcount(rest) % 2);
        }
        out.line(count);
        out.line(channels);
    });
}
