// Too slow: counts the digits of every label. O(r - l) an order.
#include <bit>
#include <cstdint>
#include <iostream>

int main() {
    int orders = 0;
    std::cin >> orders;
    for (int order = 0; order < orders; ++order) {
        std::uint64_t first = 0;
        std::uint64_t last = 0;
        std::uint64_t zero_drops = 0;
        std::uint64_t one_drops = 0;
        std::cin >> first >> last >> zero_drops >> one_drops;
        std::uint64_t digits = 0;
        std::uint64_t ones = 0;
        for (std::uint64_t label = first; label <= last; ++label) {
            digits += std::bit_width(label);
            ones += std::popcount(label);
        }
        std::cout << (digits - ones) * zero_drops + ones * one_drops << '\n';
    }
}
