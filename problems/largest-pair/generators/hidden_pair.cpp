// One fleet of n distinct call signs of `bits` bits, with one best pair that neither sorting nor sampling finds.
// The third bit is the XOR of the top two, so no pair differs everywhere, and no call sign is near another's
// complement. The bits below have an even number of ones, but for one call sign, which is the complement of another
// there. An odd `bits` is rounded down, so that no other pair differs in all of those bits.
#include <algorithm>
#include <bit>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer<int>("bits", 4, {{bits}}) / 2 * 2;
        const std::uint64_t choices = std::uint64_t{1} << (bits - 2);
        const auto count = arguments.integer<std::size_t>("n", 2, std::min<std::size_t>(choices, {{max_total}}));
        const bool is_sorted = arguments.one_of("order", {"shuffled", "sorted"}) == "sorted";

        auto values = distinct_values<std::uint64_t>(random, count - 1, 0, choices - 1);
        // One call sign of the best pair is about 45% of the way through the lower half of the sorted order, and the
        // other is 55% through the upper half. A search that stops when its time is up reaches neither of them.
        const std::uint64_t wanted = choices / 40 * 36;
        const auto distance = [&](std::uint64_t value) {
            return value % 4 != 0 ? choices : std::max(value, wanted) - std::min(value, wanted);
        };
        std::iter_swap(values.begin(), std::ranges::min_element(values, {}, distance));
        for (std::uint64_t& value : values) {
            const std::uint64_t top = value % 4;
            const std::uint64_t rest = value / 4;
            value = (2 * top + std::popcount(top) % 2) << (bits - 3) | (2 * rest + std::popcount(rest) % 2);
        }
        const std::uint64_t all_but_the_third = (4 * choices - 1) ^ (choices / 2);
        values.push_back(values.front() ^ all_but_the_third);
        shuffle(random, values);
        if (is_sorted) std::sort(values.begin(), values.end());
        out.line(1);
        out.line(count);
        out.line(values);
    });
}
