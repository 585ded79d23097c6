// Subtask 2 only: a factor below 16 multiplies each hexadecimal digit of the other in its place. 16 look-ups a pair.
#include <bit>
#include <cstdint>
#include <iostream>

int main() {
    std::uint64_t digits[16][16]{};
    for (int a = 0; a < 16; ++a) {
        for (int b = 0; b < 16; ++b) {
            unsigned excluded = 0;
            for (int x = 0; x < a; ++x) {
                for (int y = 0; y < b; ++y) excluded |= 1U << (digits[x][b] ^ digits[a][y] ^ digits[x][y]);
            }
            digits[a][b] = static_cast<std::uint64_t>(std::countr_one(excluded));
        }
    }

    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t wide = 0, digit = 0; std::cin >> wide >> digit;) {
        if (digit >= 16) {
            std::cerr << "b is too large\n";
            return 1;
        }
        std::uint64_t product = 0;
        for (int shift = 0; shift < 64; shift += 4) product |= digits[wide >> shift & 15][digit] << shift;
        std::cout << product << '\n';
    }
}
