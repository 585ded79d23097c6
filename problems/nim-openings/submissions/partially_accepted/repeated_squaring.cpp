// Subtasks 1 to 3: repeated squaring, with every convolution worked out pair by pair. O(V^2 log n) for scoops below V.
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint64_t modulus = 998244353;

using Ways = std::vector<std::uint64_t>;

Ways convolve(const Ways& left, const Ways& right) {
    Ways both(left.size());
    for (std::size_t x = 0; x < left.size(); ++x) {
        if (left[x] == 0) continue;
        for (std::size_t y = 0; y < right.size(); ++y) both[x ^ y] = (both[x ^ y] + left[x] * right[y]) % modulus;
    }
    return both;
}

int main() {
    std::uint64_t bowls = 0;
    std::size_t count = 0;
    std::cin >> bowls >> count;
    Ways square;
    for (std::size_t scoop = 0; std::cin >> scoop;) {
        if (scoop >= square.size()) square.resize(std::bit_ceil(scoop + 1));
        square[scoop] = 1;
    }
    Ways ways{1};
    ways.resize(square.size());
    for (; bowls != 0; bowls /= 2) {
        if (bowls % 2 == 1) ways = convolve(ways, square);
        square = convolve(square, square);
    }
    std::cout << ways[0] << '\n';
}
