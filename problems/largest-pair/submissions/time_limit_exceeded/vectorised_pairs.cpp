// Too slow: drops repeats, and tries with vector instructions every pair that differs in the highest bit that varies.
// It stops when a pair differs in all the bits that vary. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

std::uint32_t largest_xor(std::vector<std::uint32_t>& values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    std::uint32_t varying = 0;
    for (const std::uint32_t value : values) varying |= value ^ values[0];
    const std::uint32_t highest = std::bit_floor(varying);
    std::size_t middle = 0;
    while (middle < values.size() && (values[middle] & highest) == 0) ++middle;

    // A block of partners stays in the processor's cache while every value meets it.
    constexpr std::size_t block = 4096;
    std::uint32_t largest = 0;
    for (std::size_t begin = middle; begin < values.size() && largest < varying; begin += block) {
        const std::size_t end = std::min(begin + block, values.size());
        for (std::size_t first = 0; first < middle; ++first) {
            for (std::size_t second = begin; second < end; ++second) {
                const std::uint32_t contrast = values[first] ^ values[second];
                largest = contrast > largest ? contrast : largest;
            }
        }
    }
    return largest;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int fleets = 0;
    std::cin >> fleets;
    for (int fleet = 0; fleet < fleets; ++fleet) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::uint32_t> values(count);
        for (std::uint32_t& value : values) std::cin >> value;
        std::cout << largest_xor(values) << '\n';
    }
}
