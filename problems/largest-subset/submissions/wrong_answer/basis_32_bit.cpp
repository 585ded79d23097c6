// Wrong: reads the cards in 64 bits, but keeps the basis in 32.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> cards(count);
    for (std::uint64_t& card : cards) std::cin >> card;
    unsigned basis[60] = {};
    for (std::uint64_t card : cards) {
        for (int bit = 59; bit >= 0; --bit) {
            if ((card >> bit & 1) == 0) continue;
            if (basis[bit] == 0) basis[bit] = static_cast<unsigned>(card);
            card ^= basis[bit];
        }
    }
    std::uint64_t score = 0;
    for (int bit = 59; bit >= 0; --bit) score = std::max(score, score ^ basis[bit]);
    std::cout << score << '\n';
}
