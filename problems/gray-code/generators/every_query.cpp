// Every position and every word of n digits.
#include <bitset>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

constexpr std::size_t most_queries = {{max_q}};

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        const auto most_digits = static_cast<std::size_t>(std::bit_width(most_queries / 2)) - 1;
        const auto digits = arguments.integer<std::size_t>("n", 1, most_digits);

        const std::uint64_t positions = std::uint64_t{1} << digits;
        out.line(digits, 2 * positions);
        for (std::uint64_t value = 0; value < positions; ++value) {
            out.line("encode", value);
            out.line("decode", std::bitset<64>(value).to_string().substr(64 - digits));
        }
    });
}
