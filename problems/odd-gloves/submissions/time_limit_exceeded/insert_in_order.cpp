// Too slow: keeps the sizes in order in an array with room at both ends. A binary search finds the place of each size,
// and memmove shifts the shorter side. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::int64_t percent = 0;
    std::cin >> count >> percent;
    std::vector<std::int32_t> room(2 * count);
    std::int32_t* sizes = room.data() + count;
    for (std::size_t glove = 0; glove < count; ++glove) {
        std::int32_t size = 0;
        std::cin >> size;
        std::int32_t* const end = sizes + glove;
        std::int32_t* const place = std::upper_bound(sizes, end, size);
        if (place - sizes < end - place) {
            *std::copy(sizes, place, sizes - 1) = size;
            --sizes;
        } else {
            std::copy_backward(place, end, end + 1);
            *place = size;
        }
    }
    int pairs = 0;
    for (std::size_t glove = 1; glove < count; ++glove) {
        if (std::int64_t{100} * sizes[glove] > (100 + percent) * sizes[glove - 1]) continue;
        ++pairs;
        ++glove;
    }
    std::cout << pairs << '\n';
}
