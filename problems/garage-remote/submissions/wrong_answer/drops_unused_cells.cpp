// Wrong: takes the degree of the rule for its length, and so applies the rule to first bits that need not follow it.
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
    std::vector<bool> taps = xorjudge::shortest_recurrence(bits);
    while (!taps.empty() && !taps.back()) taps.pop_back();
    for (const bool bit : xorjudge::recurrence_bits(taps, bits, (press - 1) * width, width)) std::cout << bit;
    std::cout << '\n';
}
