// Simulates the rounds on unsigned words. At most 32 rounds a pair.
#include <cstdint>
#include <iostream>

#include "solutions/add_without_plus.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        std::int32_t left = 0;
        std::int32_t right = 0;
        std::cin >> left >> right;
        const auto [sum, rounds] = xorjudge::add_without_plus(left, right);
        std::cout << sum << ' ' << rounds << '\n';
    }
}
