// The bamboo must match the tree's Grundy number. A joint's is the XOR of its children's, each plus one. O(n).
#include <iostream>
#include <utility>
#include <vector>

#include "solutions/grundy.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::pair<std::size_t, std::size_t>> branches(count - 1);
    for (auto& [one, other] : branches) {
        std::cin >> one >> other;
        --one;
        --other;
    }
    std::cout << xorjudge::hackenbush_grundy_number(branches) << '\n';
}
