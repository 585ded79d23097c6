// Finds the shortest rule that fits the recording, and jumps ahead with a power of x modulo its characteristic
// polynomial. O(n^2 log(pw) / 64).
#include "solutions/berlekamp_massey.hpp"

#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::size_t cells = 0;
    std::size_t width = 0;
    std::uint64_t press = 0;
    std::string recording;
    std::cin >> cells >> width >> press >> recording;
    std::vector<bool> bits;
    for (const char bit : recording) bits.push_back(bit == '1');
    const std::vector<bool> taps = xorjudge::shortest_recurrence(bits);
    for (const bool bit : xorjudge::recurrence_bits(taps, bits, (press - 1) * width, width)) std::cout << bit;
    std::cout << '\n';
}
