// Up to n trusted addresses within `distance` of a multiple of a random power of two, so that gaps just fit a large
// rule or just miss it.
#include <algorithm>
#include <set>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer("w", 1, {{max_w}});
        const auto count = arguments.integer("n", 1, {{max_n}});
        const auto distance = arguments.integer("distance", 0, 1000);

        const std::int64_t addresses = std::int64_t{1} << bits;
        std::set<std::int64_t> trusted;
        for (std::int64_t index = 0; index < count; ++index) {
            const auto exponent = random.integer(0, bits);
            const auto border = random.integer(0, addresses >> exponent) << exponent;
            const auto address = border + random.integer(-distance, distance);
            trusted.insert(std::clamp<std::int64_t>(address, 0, addresses - 1));
        }
        out.line(bits, trusted.size());
        out.line(trusted);
    });
}
