// Wrong: every inner stone is used by two stones above it, so it supposes that they all cancel.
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
        if (place == 0 || place == count - 1) top ^= stone;
    }
    std::cout << top << '\n';
}
