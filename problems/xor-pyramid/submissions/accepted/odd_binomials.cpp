// Stone i, counted from 0, reaches the top C(n - 1, i) times. By Lucas's theorem, that is odd exactly when every bit of
// i is set in n - 1. O(n).
#include <cstdint>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::uint32_t top = 0;
    for (std::size_t place = 0; place < count; ++place) {
        std::uint32_t stone = 0;
        std::cin >> stone;
        if ((place & (count - 1)) == place) top ^= stone;
    }
    std::cout << top << '\n';
}
