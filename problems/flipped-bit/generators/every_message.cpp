// Each message of n bits m + 1 times in a row, so that each meets every flip, and none.
#include <string>

#include "generators/generator.hpp"
#include "solutions/hamming_code.hpp"

using namespace xorjudge::setter;

constexpr std::size_t lines_for(std::size_t bits) {
    return (xorjudge::hamming_length(bits) + 1) << bits;
}

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        std::size_t most_bits = 1;
        while (lines_for(most_bits + 1) <= {{max_t}}) ++most_bits;
        const auto bits = arguments.integer<std::size_t>("n", 1, most_bits);
        const std::size_t length = xorjudge::hamming_length(bits);
        out.line("encode", lines_for(bits), bits, length);
        for (std::size_t line = 0; line < lines_for(bits); ++line) {
            const std::size_t value = line / (length + 1);
            std::string message;
            for (std::size_t bit = bits; bit-- > 0;) message += (value >> bit & 1) != 0 ? '1' : '0';
            out.line(message);
        }
    });
}
