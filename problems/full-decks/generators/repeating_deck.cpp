// One shuffled deck of size k, repeated until there are n cards. Each of the q ranges is as long as some whole decks,
// so no early exit helps. Each of `flaws` pairs of adjacent cards is changed by +1 and -1, which keeps their sum.
// With `order`, some adjacent cards of the first deck are forged as in lookalikes.cpp, which keeps the sums of all
// powers below `order`, and the XOR.
#include <algorithm>
#include <bit>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto ranges = arguments.integer("q", 1, {{max_q}});
        const auto size = arguments.integer<std::size_t>("k", 1, count);
        const auto flaws = arguments.integer<std::size_t>("flaws", 0, count - 1);
        const std::size_t width = std::size_t{1} << arguments.integer_or("order", 0, 12, 0);

        const auto is_forged = [&](std::size_t number) {
            return number >= 2 && number < size && number - 2 < width && std::popcount(number - 2) % 2 == 1;
        };
        auto cards = random_permutation(random, size, 1);
        std::stable_partition(cards.begin(), cards.end(), is_forged);
        std::rotate(cards.begin(), cards.end() - std::ssize(cards) / 4, cards.end());
        while (cards.size() < count) cards.push_back(cards[cards.size() - size]);
        for (std::size_t place = 0; place < size; ++place) {
            if (is_forged(cards[place])) cards[place] ^= 1;
        }
        for (std::size_t flaw = 0; flaw < flaws; ++flaw) {
            const std::size_t place = random.index(count - 1);
            if (cards[place] == count || cards[place + 1] == 1) continue;
            ++cards[place];
            --cards[place + 1];
        }
        out.line(count, ranges);
        out.line(cards);
        for (std::int64_t range = 0; range < ranges; ++range) {
            const std::size_t length = size * random.integer<std::size_t>(1, count / size);
            const std::size_t skipped = random.index(count - length + 1);
            out.line(skipped + 1, skipped + length);
        }
    });
}
