// Too slow: adds up every pair with vector instructions. Sixteen distances fit in a 64-bit word, so only their sum is
// split into halves that cannot overflow. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::uint64_t modulus = 1'000'000'007;
constexpr std::size_t group = 16;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> addresses(count);
    for (std::uint64_t& address : addresses) std::cin >> address;

    std::uint64_t total = 0;
    for (std::size_t begin = 0; begin < count; begin += group) {
        const std::size_t end = std::min(begin + group, count);
        std::uint64_t low = 0;
        std::uint64_t high = 0;
        for (std::size_t other = end; other < count; ++other) {
            std::uint64_t sum = 0;
            for (std::size_t member = 0; member < group; ++member) sum += addresses[begin + member] ^ addresses[other];
            low += sum & UINT32_MAX;
            high += sum >> 32;
        }
        total = (total + low + (high % modulus << 32)) % modulus;
        for (std::size_t first = begin; first < end; ++first) {
            for (std::size_t second = begin; second < first; ++second)
                total = (total + (addresses[first] ^ addresses[second])) % modulus;
        }
    }
    std::cout << total << '\n';
}
