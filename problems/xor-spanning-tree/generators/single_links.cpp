// n distinct channels of `bits` bits, in 16 groups by their top four bits. The fifth bit is the XOR of those four, and
// no two channels agree in the bits below it, except for one pair across each of the 15 splits between groups. So each
// of those splits has a single cheapest link, which a search of only some links misses. Half of a group's channels are
// in a narrow range of its own, so the two ends of that link have unrelated places in sorted order.
#include <bit>
#include <set>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::uint64_t groups = 16;
        const auto bits = arguments.integer_or<int>("bits", 12, {{bits}}, {{bits}});
        const std::uint64_t choices = std::uint64_t{1} << (bits - 5);
        const auto count =
            arguments.integer<std::size_t>("n", 2 * groups, std::min<std::size_t>(choices / 2, {{max_n}}));

        std::set<std::uint64_t> used;
        std::vector<std::uint64_t> channels;
        const auto add = [&](std::uint64_t group, std::uint64_t rest) {
            channels.push_back((2 * group + std::popcount(group) % 2) * choices + rest);
        };
        const auto unused_rest = [&](std::uint64_t first, std::uint64_t size) {
            while (true) {
                const std::uint64_t rest = first + random.draw(size - 1);
                if (used.insert(rest).second) return rest;
            }
        };
        for (std::uint64_t half = 1; half < groups; half *= 2) {
            for (std::uint64_t first = 0; first < groups; first += 2 * half) {
                const std::uint64_t group = first + random.draw(half - 1);
                const std::uint64_t rest = unused_rest(0, choices);
                add(group, rest);
                add(group + half, rest);
            }
        }
        while (channels.size() < count) {
            const std::uint64_t group = channels.size() % groups;
            const std::uint64_t narrow = choices / groups;
            const bool is_narrow = random.chance(1, 2);
            add(group, is_narrow ? unused_rest(group * 7 % groups * narrow, narrow) : unused_rest(0, choices));
        }
        shuffle(random, channels);
        out.line(count);
        out.line(channels);
    });
}
