// Wrong: assumes that a rule of length d repeats after 2^d - 1 bits, which is true only of some rules.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/berlekamp_massey.hpp"

int main() {
    std::size_t cells = 0;
    std::size_t width = 0;
    std::uint64_t press = 0;
    std::cin >> cells >> width >> press;
    std::vector<bool> bits;
    for (char bit = 0; std::cin >> bit;) bits.push_back(bit == '1');
    const std::vector<bool> taps = xorjudge::shortest_recurrence(bits);
    std::uint64_t first = (press - 1) * width;
    if (!taps.empty() && taps.size() < 64) first %= (std::uint64_t{1} << taps.size()) - 1;
    for (const bool bit : xorjudge::recurrence_bits(taps, bits, first, width)) std::cout << bit;
    std::cout << '\n';
}
