// Works out each product that it needs from the definition, once. O(V^4) for factors below V, so it gives up on any
// that are more than a byte.
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t limit = 256;

int main() {
    std::vector<std::array<std::size_t, limit>> products(limit);
    std::vector<std::size_t> filled(limit);  // How much of each row is known
    const auto fill_next = [&](std::size_t row) {
        const std::size_t column = filled[row]++;
        std::array<bool, limit + 1> excluded{};
        for (std::size_t x = 0; x < row; ++x) {
            for (std::size_t y = 0; y < column; ++y) {
                excluded[products[x][column] ^ products[row][y] ^ products[x][y]] = true;
            }
        }
        while (excluded[products[row][column]]) ++products[row][column];
    };

    int pairs = 0;
    std::cin >> pairs;
    for (std::uint64_t left = 0, right = 0; std::cin >> left >> right;) {
        if (left >= limit || right >= limit) {
            std::cerr << "a factor is too large\n";
            return 1;
        }
        for (std::size_t row = 0; row <= left; ++row) {
            while (filled[row] <= right) fill_next(row);
        }
        std::cout << products[left][right] << '\n';
    }
}
