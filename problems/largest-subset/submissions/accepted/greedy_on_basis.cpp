// Reduces the cards to a basis with one number for each leading bit, then settles the bits from the top.
// O(nB) for values of B bits.
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/linear_basis.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> cards(count);
    for (std::uint64_t& card : cards) std::cin >> card;
    xorjudge::LinearBasis basis;
    for (const std::uint64_t card : cards) basis.insert(card);
    std::cout << basis.largest() << '\n';
}
