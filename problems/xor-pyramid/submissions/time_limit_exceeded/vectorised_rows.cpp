// Too slow: builds every row in place with vector instructions, and stops at a row of zeros. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint32_t> row(count);
    for (std::uint32_t& stone : row) std::cin >> stone;
    for (std::size_t length = count - 1; length > 0; --length) {
        for (std::size_t place = 0; place < length; ++place) row[place] ^= row[place + 1];
        if (std::all_of(row.begin(), row.begin() + length, [](std::uint32_t stone) { return stone == 0; })) break;
    }
    std::cout << row[0] << '\n';
}
