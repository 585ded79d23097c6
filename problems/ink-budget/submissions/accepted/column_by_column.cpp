// The column worth w repeats w zeros and w ones, and only the numbers from w on have a digit in it. O(log r) an order.
#include <algorithm>
#include <cstdint>
#include <iostream>

// The ink for the labels from 1 to end - 1.
std::int64_t ink_below(std::int64_t end, int zero_drops, int one_drops) {
    std::int64_t ink = 0;
    for (std::int64_t worth = 1; worth < end; worth *= 2) {
        const std::int64_t repeats = end / (2 * worth);
        const std::int64_t rest = end % (2 * worth);
        const std::int64_t ones = repeats * worth + std::max<std::int64_t>(0, rest - worth);
        const std::int64_t zeros = end - worth - ones;
        ink += zeros * zero_drops + ones * one_drops;
    }
    return ink;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int orders = 0;
    std::cin >> orders;
    for (int order = 0; order < orders; ++order) {
        std::int64_t first = 0;
        std::int64_t last = 0;
        int zero_drops = 0;
        int one_drops = 0;
        std::cin >> first >> last >> zero_drops >> one_drops;
        std::cout << ink_below(last + 1, zero_drops, one_drops) - ink_below(first, zero_drops, one_drops) << '\n';
    }
}
