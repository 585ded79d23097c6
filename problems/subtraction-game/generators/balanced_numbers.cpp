// k amounts up to `max_take`, and t games of n piles up to `max`, whose Grundy numbers have an XOR of 0 or else one
// bit, about equally often. With `max_take` equal to k, the Grundy numbers reach k. The amounts are drawn again until
// the first `no_period` Grundy numbers do not show a period.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/piles.hpp"
#include "solutions/grundy.hpp"

using namespace xorjudge::setter;

// Whether the last `window` of the first `length` numbers also occur earlier. They decide all later numbers.
bool shows_period(const auto& numbers, std::size_t length, std::size_t window) {
    if (length <= window) return false;
    const auto end = numbers.begin() + static_cast<std::ptrdiff_t>(length);
    const auto last = end - static_cast<std::ptrdiff_t>(window);
    return std::search(numbers.begin(), end, last, end) != last;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("k", 1, {{max_k}});
        const auto most = arguments.integer<std::size_t>("max_take", count, {{max_pile}});
        std::vector<PileGame> games(arguments.integer<std::size_t>("t", 1, {{max_t}}));
        const auto size = arguments.integer<std::size_t>("n", 1, {{max_total}} / games.size());
        const auto high = arguments.integer_or<std::size_t>("max", 0, {{max_pile}}, {{max_pile}});
        const auto length = arguments.integer_or<std::size_t>("no_period", 0, high, 0);

        auto amounts = distinct_values<std::size_t>(random, count, 1, most);
        while (shows_period(xorjudge::subtraction_grundy_numbers(amounts, length), length, most)) {
            amounts = distinct_values<std::size_t>(random, count, 1, most);
        }
        const auto numbers = xorjudge::subtraction_grundy_numbers(amounts, high);
        // Every number below the largest occurs too, since a pile with the largest has a move to each.
        const std::size_t largest = *std::max_element(numbers.begin(), numbers.end());
        std::vector<std::vector<std::size_t>> piles_with(largest + 1);
        for (std::size_t pile = 0; pile <= high; ++pile) piles_with[numbers[pile]].push_back(pile);

        const auto bits = static_cast<std::size_t>(std::bit_width(largest));
        for (PileGame& piles : games) {
            const std::uint64_t sum = bits > 0 && random.chance(1, 2) ? std::uint64_t{1} << random.index(bits) : 0;
            for (const std::uint64_t number : piles_with_xor(random, size, largest, sum))
                piles.push_back(random.pick(piles_with[number]));
        }
        out.line(count);
        out.line(amounts);
        write_pile_games(out, games);
    });
}
