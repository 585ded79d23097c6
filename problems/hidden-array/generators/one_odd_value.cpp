// n equal values but for one bit of one of them, so most replies are alike. An even k is lowered by one.
#include <bit>
#include <vector>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        const auto count = arguments.integer<std::size_t>("n", 2, {{max_n}});
        const auto crowd = arguments.integer<std::size_t>("k", 1, count - 1);
        const auto per_value = arguments.integer<std::size_t>("per_value", 1, {{queries_1}});

        // A flip below the top bit of the bound keeps a value below that bit.
        constexpr std::uint64_t largest = {{max_value}};
        constexpr std::uint64_t top = std::bit_floor(largest);
        std::vector<std::uint64_t> values(count, random.integer<std::uint64_t>(0, top - 1));
        const std::size_t place = random.index(count);
        values[place] ^= std::uint64_t{1} << random.integer<int>(0, std::countr_zero(top) - 1);
        out.line(count, (crowd - 1) | 1, per_value * count);
        out.line(values);
    });
}
