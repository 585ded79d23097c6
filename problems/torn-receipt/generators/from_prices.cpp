// t receipts for real prices of up to `bits` bits. In a hundred places, about `differ` are set in one price only, and
// about `shared` of the others in both. About `misread` totals in a hundred then have one bit flipped.
#include <algorithm>
#include <bit>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto receipts = arguments.integer("t", 1, {{max_t}});
        const auto bits = arguments.integer("bits", 1, std::bit_width<std::uint64_t>({{max_value}}));
        const auto differ = arguments.integer<std::uint64_t>("differ", 0, 100);
        const auto shared = arguments.integer<std::uint64_t>("shared", 0, 100);
        const auto misread = arguments.integer<std::uint64_t>("misread", 0, 100);

        out.line(receipts);
        for (std::int64_t receipt = 0; receipt < receipts; ++receipt) {
            std::int64_t total = 0;
            std::int64_t check = 0;
            for (std::int64_t worth = 1; worth < std::int64_t{1} << bits; worth *= 2) {
                if (total + worth <= {{max_value}} && random.chance(differ, 100)) {
                    total += worth;
                    check += worth;
                } else if (total + 2 * worth <= {{max_value}} && random.chance(shared, 100)) {
                    total += 2 * worth;
                }
            }
            if (random.chance(misread, 100)) total ^= std::int64_t{1} << random.integer(0, bits - 1);
            out.line(std::clamp<std::int64_t>(total, 1, {{max_value}}), check);
        }
    });
}
