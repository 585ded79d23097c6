// Wrong: the two products wrap round in 32 bits.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint32_t percent = 0;
    std::cin >> count >> percent;
    std::vector<std::uint32_t> sizes(count);
    for (std::uint32_t& size : sizes) std::cin >> size;
    std::sort(sizes.begin(), sizes.end());

    int pairs = 0;
    std::size_t glove = 0;
    while (glove + 1 < count) {
        const bool fits = 100 * sizes[glove + 1] <= (100 + percent) * sizes[glove];
        if (fits) ++pairs;
        glove += fits ? 2 : 1;
    }
    std::cout << pairs << '\n';
}
