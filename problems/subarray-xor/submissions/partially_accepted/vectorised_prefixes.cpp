// Compares every two prefix XORs with vector instructions. O(n^2), which is enough only for subtask 1.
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
    std::uint32_t checksum = 0;
    std::cin >> count >> checksum;
    std::vector<std::uint32_t> prefixes(count + 1);
    for (std::size_t end = 1; end <= count; ++end) {
        std::cin >> prefixes[end];
        prefixes[end] ^= prefixes[end - 1];
    }
    // A block of starts stays in the processor's cache while every end meets it.
    constexpr std::size_t block = 4096;
    std::uint64_t stretches = 0;
    for (std::size_t first = 0; first < count; first += block) {
        for (std::size_t end = first + 1; end <= count; ++end) {
            const std::uint32_t wanted = prefixes[end] ^ checksum;
            const std::size_t stop = std::min(first + block, end);
            std::uint32_t matches = 0;
            for (std::size_t start = first; start < stop; ++start) matches += prefixes[start] == wanted;
            stretches += matches;
        }
    }
    std::cout << stretches << '\n';
}
