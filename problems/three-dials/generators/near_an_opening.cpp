// t safes whose four limits lie within `slack` of a setting that opens them, so that all four stay tight for many bits.
// The setting's first two dials have at most `bits` bits. They are of any magnitude, or are powers of two.
#include <algorithm>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto safes = arguments.integer("t", 1, {{max_t}});
        const auto bits = arguments.integer("bits", 1, 59);
        const auto slack = arguments.integer("slack", 0, 1000000000);
        const bool powers = arguments.one_of("dials", {"any", "powers"}) == "powers";

        const auto dial = [&] {
            if (powers) return std::int64_t{1} << random.integer(0, bits - 1);
            return random.any_magnitude(0, (std::int64_t{1} << bits) - 1);
        };
        out.line(safes);
        for (std::int64_t safe = 0; safe < safes; ++safe) {
            const std::int64_t first = dial();
            const std::int64_t second = dial();
            const std::int64_t third = first ^ second;
            std::vector<std::int64_t> limits{first, second, third, first + second + third};
            for (std::int64_t& limit : limits) limit = std::max<std::int64_t>(0, limit + random.integer(-slack, slack));
            out.line(limits);
        }
    });
}
