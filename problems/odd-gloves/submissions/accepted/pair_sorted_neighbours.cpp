// In sorted order, pairs each free glove with the next one if the two fit. O(n log n).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::int64_t percent = 0;
    std::cin >> count >> percent;
    std::vector<std::int64_t> sizes(count);
    for (std::int64_t& size : sizes) std::cin >> size;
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
