// Splits both factors at a Fermat power, and builds their product from four products of halves, down to a table of
// bytes. 64 look-ups a pair.
#include <cstdint>
#include <iostream>

#include "solutions/nimbers.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::cin >> left >> right;
        std::cout << xorjudge::nim_product(left, right) << '\n';
    }
}
