// Wrong: takes the square of every Fermat power F to be F + 1, which holds only for 2.
#include <cstdint>
#include <iostream>

std::uint64_t multiply(std::uint64_t left, std::uint64_t right, int half) {
    if (left < 2 || right < 2) return left * right;
    const std::uint64_t mask = (std::uint64_t{1} << half) - 1;
    const std::uint64_t lows = multiply(left & mask, right & mask, half / 2);
    const std::uint64_t highs = multiply(left >> half, right >> half, half / 2);
    const std::uint64_t sums = multiply((left >> half) ^ (left & mask), (right >> half) ^ (right & mask), half / 2);
    return (sums ^ lows) << half | (lows ^ highs);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t left = 0, right = 0; std::cin >> left >> right;) std::cout << multiply(left, right, 32) << '\n';
}
