// Too slow: one unknown for each button, and elimination on bitsets that hold only the band around the diagonal. It
// never chases the lights. O(h w^3 / 64) time and O(h w^2 / 64) words.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2,bmi,popcnt")
#endif

// The words start at the one that holds the equation's first unknown.
struct Equation {
    std::vector<std::uint64_t> words;
    bool value = false;
};

int main() {
    std::size_t height = 0;
    std::size_t width = 0;
    std::cin >> height >> width;
    std::vector<std::string> lamps(height);
    for (std::string& row : lamps) std::cin >> row;
    const std::size_t cells = height * width;
    std::vector<Equation> pivots(cells);
    std::vector<std::uint64_t> bits(cells / 64 + 1);
    const auto toggle = [&](std::size_t cell) { bits[cell / 64] ^= std::uint64_t{1} << cell % 64; };
    for (std::size_t cell = 0; cell < cells; ++cell) {
        toggle(cell);
        if (cell >= width) toggle(cell - width);
        if (cell % width > 0) toggle(cell - 1);
        if (cell % width + 1 < width) toggle(cell + 1);
        if (cell + width < cells) toggle(cell + width);
        bool value = lamps[cell / width][cell % width] == '1';
        std::size_t word = (cell - std::min(cell, width)) / 64;
        const std::size_t end = std::min(cell + width, cells - 1) / 64 + 1;
        while (word < end) {
            if (bits[word] == 0) {
                ++word;
                continue;
            }
            Equation& pivot = pivots[64 * word + std::countr_zero(bits[word])];
            if (pivot.words.empty()) pivot = {{bits.data() + word, bits.data() + end}, value};
            const std::size_t length = pivot.words.size();
            const std::uint64_t* __restrict source = pivot.words.data();
            std::uint64_t* __restrict target = &bits[word];
            for (std::size_t i = 0; i < length; ++i) target[i] ^= source[i];
            value ^= pivot.value;
        }
        if (value) {
            std::cout << "NO\n";
            return 0;
        }
    }
    for (std::size_t cell = cells; cell-- > 0;) {
        const Equation& pivot = pivots[cell];
        std::uint64_t sum = pivot.value ? 1 : 0;
        for (std::size_t i = 0; i < pivot.words.size(); ++i) sum ^= pivot.words[i] & bits[cell / 64 + i];
        const bool is_pressed = std::popcount(sum) % 2 == 1;
        if (is_pressed) toggle(cell);
        lamps[cell / width][cell % width] = is_pressed ? '1' : '0';
    }
    std::cout << "YES\n";
    for (const std::string& row : lamps) std::cout << row << '\n';
}
