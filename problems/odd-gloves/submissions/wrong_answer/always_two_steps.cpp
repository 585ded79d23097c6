// Wrong: when two neighbours do not fit, it throws both away.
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
    for (std::size_t glove = 1; glove < count; glove += 2) {
        if (100 * sizes[glove] <= (100 + percent) * sizes[glove - 1]) ++pairs;
    }
    std::cout << pairs << '\n';
}
