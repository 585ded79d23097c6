// n codes that are XORs of independent numbers. The first number is in half of the codes, and each later one is rarer,
// down to a few codes. Trips have lengths of every magnitude, so most depend on a few stations far from both ends, and
// those stations differ from trip to trip.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"
#include "generators/subspaces.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr auto bits = static_cast<std::size_t>(std::bit_width<std::uint64_t>({{max_value}}));
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto passengers = arguments.integer("q", 1, {{max_q}});

        std::vector<std::uint64_t> codes(count);
        std::uint64_t period = 2;
        for (const std::uint64_t direction : random_subspace(random, bits, bits)) {
            for (std::uint64_t& code : codes) {
                if (random.chance(1, period)) code ^= direction;
            }
            period += period / 6 + 1;
        }

        out.line(count, passengers);
        out.line(codes);
        for (std::int64_t passenger = 0; passenger < passengers; ++passenger) {
            const bool is_uniform = random.chance(1, 2);
            const auto length =
                is_uniform ? random.integer<std::size_t>(1, count) : random.any_magnitude<std::size_t>(1, count);
            const auto first = random.integer<std::size_t>(1, count - length + 1);
            out.line(first, first + length - 1, random.draw({{max_value}}));
        }
    });
}
