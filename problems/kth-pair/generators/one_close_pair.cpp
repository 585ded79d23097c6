// n distinct numbers of `bits` bits, with k = 1. Only one pair agrees in all but the two lowest bits. It stands late in
// the list, so a search that samples pairs, or that stops when its time is up, is unlikely to reach it.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const std::size_t prefixes = std::size_t{1} << (arguments.integer<int>("bits", 6, {{bits}}) - 2);
        const auto count = arguments.integer<std::size_t>("n", 10, std::min<std::size_t>(prefixes, {{max_n}}));

        auto numbers = distinct_values<std::uint64_t>(random, count, 0, prefixes - 1);
        for (std::uint64_t& number : numbers) number = 4 * number + random.draw(3);
        numbers[count * 17 / 20] = numbers[count * 13 / 21] ^ 3;
        out.line(count, 1);
        out.line(numbers);
    });
}
