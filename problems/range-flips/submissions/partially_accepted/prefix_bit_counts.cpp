// Subtask 2: all flips together are one mask, and prefix counts give the ones of each bit in a range at the start.
// O(n + q) for each of the 10 bits.
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint32_t highest = {{max_value}};
constexpr std::size_t bits = std::bit_width(highest);

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t operations = 0;
    std::cin >> count >> operations;
    std::vector<std::array<std::uint32_t, bits>> ones_up_to(count + 1);
    for (std::size_t lamp = 1; lamp <= count; ++lamp) {
        std::uint32_t brightness = 0;
        std::cin >> brightness;
        for (std::size_t bit = 0; bit < bits; ++bit) {
            ones_up_to[lamp][bit] = ones_up_to[lamp - 1][bit] + (brightness >> bit & 1);
        }
    }
    std::uint32_t flipped = 0;
    for (std::size_t operation = 0; operation < operations; ++operation) {
        int kind = 0;
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> kind >> first >> last;
        if (kind == 1) {
            std::uint32_t mask = 0;
            std::cin >> mask;
            flipped ^= mask;
            continue;
        }
        std::uint64_t sum = 0;
        for (std::size_t bit = 0; bit < bits; ++bit) {
            const std::uint64_t ones = ones_up_to[last][bit] - ones_up_to[first - 1][bit];
            sum += ((flipped >> bit & 1) != 0 ? last - first + 1 - ones : ones) << bit;
        }
        std::cout << sum << '\n';
    }
}
