// t ranges that reach up to `radius` to each side of a power of two, where every lower bit changes at once.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

constexpr std::int64_t largest = {{max_value}};
constexpr auto top_bit = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(largest))) - 1;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto ranges = arguments.integer("t", 1, {{max_t}});
        const auto radius = arguments.integer("radius", 0, largest);

        out.line(ranges);
        for (std::int64_t range = 0; range < ranges; ++range) {
            const std::int64_t power = std::int64_t{1} << random.integer<int>(0, top_bit);
            const std::int64_t below = random.integer(0, std::min(radius, power));
            const std::int64_t above = random.integer(0, std::min(radius, largest - power));
            out.line(power - below, power + above);
        }
    });
}
