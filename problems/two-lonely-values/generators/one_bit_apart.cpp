// n wide values in random order, where the lonely two differ only in `bit`; an odd n is rounded down.
// Two random values nearly always differ in one of their lowest bits, which hides a mask that is too narrow.
#include "generators/generator.hpp"
#include "generators/lonely.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

constexpr std::int64_t largest = {{max_value}};
constexpr auto top_bit = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(largest))) - 1;
constexpr std::int64_t largest_rest = (std::int64_t{1} << (top_bit - 1)) - 1;
static_assert((std::int64_t{1} << top_bit) + largest_rest <= largest);

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const std::int64_t bit = std::int64_t{1} << arguments.integer<int>("bit", 0, top_bit);

        // The bit is slipped in between the bits of distinct numbers, so they stay distinct whether it is set or not.
        auto values = distinct_values(random, count / 2, 0, largest_rest);
        for (std::int64_t& value : values) {
            value = value / bit * 2 * bit + value % bit;
            if (random.chance(1, 2)) value += bit;
        }
        values.insert(values.begin(), values.front() ^ bit);
        repeat_all_but_lonely(values, 2, 2);
        shuffle(random, values);
        out.line(values.size());
        out.line(values);
    });
}
