// n trusted addresses, spread uniformly over a network of w bits.
#include <algorithm>

#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto bits = arguments.integer("w", 1, {{max_w}});
        const std::int64_t addresses = std::int64_t{1} << bits;
        const auto count = arguments.integer<std::size_t>("n", 1, std::min<std::int64_t>({{max_n}}, addresses));

        auto trusted = distinct_values(random, count, 0, addresses - 1);
        std::ranges::sort(trusted);
        out.line(bits, count);
        out.line(trusted);
    });
}
