// Works out each entry of the transform from its definition, with vector instructions. The masks come in Gray code
// order, so that the scoops' parities change by one column of bytes. O(2^B (m + log n)) for scoops of B bits, which
// is enough for subtasks 1 to 3.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::uint64_t modulus = 998244353;

std::uint64_t power(std::uint64_t base, std::uint64_t exponent) {
    std::uint64_t result = 1;
    for (; exponent != 0; exponent /= 2, base = base * base % modulus) {
        if (exponent % 2 == 1) result = result * base % modulus;
    }
    return result;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::uint64_t bowls = 0;
    std::size_t count = 0;
    std::cin >> bowls >> count;
    std::vector<std::uint32_t> scoops(count);
    for (std::uint32_t& scoop : scoops) std::cin >> scoop;
    const int bits = std::bit_width(std::ranges::max(scoops));
    std::vector<std::vector<std::uint8_t>> columns(bits, std::vector<std::uint8_t>(count));
    for (int bit = 0; bit < bits; ++bit) {
        for (std::size_t scoop = 0; scoop < count; ++scoop) columns[bit][scoop] = scoops[scoop] >> bit & 1;
    }

    std::vector<std::uint8_t> parities(count);
    std::uint64_t total = power(count, bowls);
    for (std::uint32_t step = 1; step >> bits == 0; ++step) {
        const std::uint8_t* const column = columns[std::countr_zero(step)].data();
        std::uint8_t* const parity = parities.data();
        std::uint32_t odd = 0;
        for (std::size_t scoop = 0, end = count; scoop < end; ++scoop) odd += parity[scoop] ^= column[scoop];
        total += power((modulus + count - 2 * odd) % modulus, bowls);
    }
    std::cout << total % modulus * power(power(2, bits), modulus - 2) % modulus << '\n';
}
