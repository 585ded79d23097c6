// Too slow: finds the secret bits by Gaussian elimination with vector instructions, and only then jumps ahead quickly.
// It reduces 64 equations at a time, so that each pivot row is fetched from memory once for all of them. O(n^3 / 64).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "solutions/berlekamp_massey.hpp"

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

// Bit j is the coefficient of the bit n - j places back, and bit n is the right-hand side.
using Row = std::vector<std::uint64_t>;

bool has(const Row& row, std::size_t column) {
    return (row[column / 64] >> column % 64 & 1) != 0;
}

// Returns a row for each column: empty, or with its first term in that column.
std::vector<Row> eliminate(const std::vector<bool>& bits, std::size_t cells) {
    const std::size_t words = cells / 64 + 1;
    std::vector<std::uint64_t> windows(bits.size() + 64);
    for (std::size_t place = bits.size(); place-- > 0;)
        windows[place] = windows[place + 1] << 1 | std::uint64_t{bits[place]};
    std::vector<Row> pivots(cells);
    for (std::size_t first = 0; first < cells; first += 64) {
        std::vector<Row> batch(std::min<std::size_t>(64, cells - first), Row(words));
        for (std::size_t row = 0; row < batch.size(); ++row) {
            for (std::size_t word = 0; word < words; ++word) batch[row][word] = windows[first + row + 64 * word];
        }
        for (std::size_t column = 0; column < cells; ++column) {
            for (Row& row : batch) {
                if (!has(row, column)) continue;
                if (pivots[column].empty()) pivots[column] = row;
                std::uint64_t* __restrict target = row.data();
                const std::uint64_t* __restrict pivot = pivots[column].data();
                for (std::size_t word = column / 64; word < words; ++word) target[word] ^= pivot[word];
            }
        }
    }
    return pivots;
}

int main() {
    std::size_t cells = 0;
    std::size_t width = 0;
    std::uint64_t press = 0;
    std::string recording;
    std::cin >> cells >> width >> press >> recording;
    std::vector<bool> bits;
    for (const char bit : recording) bits.push_back(bit == '1');
    const std::vector<Row> pivots = eliminate(bits, cells);
    Row solution(cells / 64 + 1);
    solution.back() = std::uint64_t{1} << cells % 64;
    std::vector<bool> taps;
    for (std::size_t column = cells; column-- > 0;) {
        std::uint64_t terms = 0;
        for (std::size_t word = 0; word < pivots[column].size(); ++word) terms ^= pivots[column][word] & solution[word];
        taps.push_back(std::popcount(terms) % 2 == 1);
        solution[column / 64] |= std::uint64_t{taps.back()} << column % 64;
    }
    for (const bool bit : xorjudge::recurrence_bits(taps, bits, (press - 1) * width, width)) std::cout << bit;
    std::cout << '\n';
}
