// Subtasks 1 to 3: multiplies every set bit of one factor by every set bit of the other, straight from the facts.
// It remembers nothing, so it works out the same products of two bits again and again.
#pragma GCC optimize("O3,unroll-loops")

#include <bit>
#include <cstdint>
#include <iostream>

#ifdef __x86_64__
#pragma GCC target("avx2,bmi,bmi2,lzcnt")
#endif

// 2^i is the product of one Fermat power for each set bit of i. Let F be the largest that both factors have. Those
// above F only shift the product of those below, which is then multiplied by F * F = F ^ F / 2.
std::uint64_t multiply_powers(unsigned left, unsigned right) {
    if ((left & right) == 0) return std::uint64_t{1} << (left | right);
    const unsigned shared = std::bit_floor(left & right);
    const std::uint64_t below = multiply_powers(left & (shared - 1), right & (shared - 1));
    std::uint64_t product = below << shared;
    for (std::uint64_t rest = below; rest != 0; rest &= rest - 1) {
        product ^= multiply_powers(std::countr_zero(rest), shared - 1);
    }
    return product << ((left | right) & ~(2 * shared - 1));
}

std::uint64_t multiply(std::uint64_t left, std::uint64_t right) {
    std::uint64_t product = 0;
    for (; left != 0; left &= left - 1) {
        for (std::uint64_t rest = right; rest != 0; rest &= rest - 1) {
            product ^= multiply_powers(std::countr_zero(left), std::countr_zero(rest));
        }
    }
    return product;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t left = 0, right = 0; std::cin >> left >> right;) std::cout << multiply(left, right) << '\n';
}
