// t pairs that each take between `min` and `max` rounds. One place has a 1 in both words and starts a carry, and each
// of the next places has a 1 in exactly one word and passes it on.
#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto pairs = arguments.integer("t", 1, {{max_t}});
        const auto fewest = arguments.integer<int>("min", 2, 32);
        const auto most = arguments.integer<int>("max", fewest, 32);

        out.line(pairs);
        for (std::int64_t pair = 0; pair < pairs; ++pair) {
            const int rounds = random.integer<int>(fewest, most);
            const int start = random.integer<int>(0, 32 - rounds);
            const std::uint32_t origin = 1U << start;
            // The first round starts the carry, and the last lets it rest in a place where both words have a 0.
            const std::uint32_t passing = ((1U << (rounds - 2)) - 1) << (start + 1);
            const std::uint32_t resting = 1U << (start + rounds - 1);
            const std::uint32_t in_one = (random.integer<std::uint32_t>(0, UINT32_MAX) | passing) & ~origin & ~resting;
            const std::uint32_t in_left = in_one & random.integer<std::uint32_t>(0, UINT32_MAX);
            // From the highest place the carry is gone in the same round, whether it rests or is dropped.
            const std::uint32_t dropped = start + rounds == 32 && random.chance(1, 2) ? resting : 0;
            out.line(static_cast<std::int32_t>(origin | in_left | dropped),
                     static_cast<std::int32_t>(origin | (in_one ^ in_left)));
        }
    });
}
