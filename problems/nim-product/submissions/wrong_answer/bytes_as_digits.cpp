// Wrong: long multiplication in base 256 with a table of nim products, as if 256 * 256 were 65536. That is right when
// one factor is a single byte, so it passes subtasks 1 and 2. The table needs the definition only for powers of two.
#include <bit>
#include <bitset>
#include <cstdint>
#include <iostream>

constexpr unsigned base = 256;
using Table = std::uint8_t[base][base];

std::uint8_t next_entry(const Table& table, unsigned a, unsigned b) {
    const unsigned top_of_a = std::bit_floor(a);
    const unsigned top_of_b = std::bit_floor(b);
    if (a != top_of_a) return table[top_of_a][b] ^ table[a - top_of_a][b];
    if (b != top_of_b) return table[a][top_of_b] ^ table[a][b - top_of_b];
    std::bitset<base> excluded;
    for (unsigned x = 0; x < a; ++x) {
        for (unsigned y = 0; y < b; ++y) excluded.set(table[x][b] ^ table[a][y] ^ table[x][y]);
    }
    std::uint8_t least = 0;
    while (excluded[least]) ++least;
    return least;
}

int main() {
    Table table{};
    for (unsigned a = 1; a < base; ++a) {
        for (unsigned b = 1; b < base; ++b) table[a][b] = next_entry(table, a, b);
    }
    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t left = 0, right = 0; std::cin >> left >> right;) {
        std::uint64_t product = 0;
        for (int i = 0; i < 64; i += 8) {
            for (int j = 0; i + j < 64; j += 8) {
                product ^= std::uint64_t{table[(left >> i) % base][(right >> j) % base]} << (i + j);
            }
        }
        std::cout << product << '\n';
    }
}
