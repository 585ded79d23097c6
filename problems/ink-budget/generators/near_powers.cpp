// t orders whose ends are within `distance` of a power of two up to 2^bits, where the labels get longer. The two ends
// are near the same power, or near any two.
#include <algorithm>
#include <bit>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto orders = arguments.integer("t", 1, {{max_t}});
        const auto bits = arguments.integer("bits", 0, std::bit_width<std::uint64_t>({{max_number}}) - 1);
        const auto distance = arguments.integer("distance", 0, 1000);
        const bool same = arguments.one_of("powers", {"same", "any"}) == "same";

        const auto near = [&](std::int64_t exponent) {
            return std::max<std::int64_t>(1, (std::int64_t{1} << exponent) + random.integer(-distance, distance));
        };
        out.line(orders);
        for (std::int64_t order = 0; order < orders; ++order) {
            const auto exponent = random.integer(0, bits);
            const auto one_end = near(exponent);
            const auto other_end = near(same ? exponent : random.integer(0, bits));
            const auto zero_drops = random.integer(0, {{max_drops}});
            const auto one_drops = random.integer(0, {{max_drops}});
            out.line(std::min(one_end, other_end), std::max(one_end, other_end), zero_drops, one_drops);
        }
    });
}
