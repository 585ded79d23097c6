// Wrong: it uses row n of Pascal's triangle, but n stones make row n - 1.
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
        if ((place & count) == place) top ^= stone;
    }
    std::cout << top << '\n';
}
