// The MixColumns step of the cipher AES, on four bytes. Byte i of the result is 2 a[i] + 3 a[i + 1] + a[i + 2] +
// a[i + 3], in the field of 256 elements with the modulus 283.
#include <array>
#include <string>

#include "generators/generator.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random&, Writer& out) {
        out.line(32, 32, arguments.integer("par", 32, {{max_par}}));
        for (std::size_t row = 0; row < 32; ++row) {
            std::string text;
            for (std::size_t input = 0; input < 32; ++input) {
                const int once = 1 << input % 8;
                const int twice = once == 128 ? 256 ^ 283 : 2 * once;
                const std::array<int, 4> shares{twice, twice ^ once, once, once};
                text += (shares[(input / 8 + 4 - row / 8) % 4] >> row % 8 & 1) != 0 ? '1' : '0';
            }
            out.line(text);
        }
    });
}
