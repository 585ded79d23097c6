// Too slow: takes the last skate, searches for its partner with vector instructions, and crosses out both. It stops at
// the second skate with no partner. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

// The place of a copy of `wanted`, or the size if there is none. Compares whole blocks first, since a loop that may
// stop at any element is not vectorised.
std::size_t place_of(const std::vector<std::int64_t>& values, std::int64_t wanted) {
    constexpr std::size_t block = 256;
    std::size_t place = 0;
    for (; place + block <= values.size(); place += block) {
        std::int64_t matches = 0;
        for (std::size_t offset = 0; offset < block; ++offset) matches += values[place + offset] == wanted;
        if (matches != 0) break;
    }
    while (place < values.size() && values[place] != wanted) ++place;
    return place;
}

// Removes one copy of `wanted`, and tells whether there was one.
bool cross_out(std::vector<std::int64_t>& values, std::int64_t wanted) {
    const std::size_t place = place_of(values, wanted);
    if (place == values.size()) return false;
    values[place] = values.back();
    values.pop_back();
    return true;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::int64_t> values(count);
    for (std::int64_t& value : values) std::cin >> value;
    std::vector<std::int64_t> lonely;
    while (lonely.size() < 2) {
        const std::int64_t last = values.back();
        values.pop_back();
        if (!cross_out(values, last)) lonely.push_back(last);
    }
    std::cout << std::min(lonely[0], lonely[1]) << ' ' << std::max(lonely[0], lonely[1]) << '\n';
}
