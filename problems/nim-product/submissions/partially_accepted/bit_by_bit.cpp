// Subtasks 1 to 3: multiplies every set bit of one factor by every set bit of the other, straight from the facts.
// It remembers nothing, so it works out the same products of two bits again and again.
#include <bit>
#include <cstdint>
#include <iostream>

std::uint64_t multiply(std::uint64_t left, std::uint64_t right);

// 2^i is the product of one Fermat power for each set bit of i. Those that both factors have are squared.
std::uint64_t multiply_powers(int left_exponent, int right_exponent) {
    std::uint64_t product = std::uint64_t{1} << (left_exponent ^ right_exponent);
    for (int bit = 1; bit < 64; bit *= 2) {
        if ((left_exponent & right_exponent & bit) != 0) product = multiply(product, std::uint64_t{3} << (bit - 1));
    }
    return product;
}

std::uint64_t multiply(std::uint64_t left, std::uint64_t right) {
    if (left == 1 || right == 1) return left * right;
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
