// Wrong: sorts the call signs, and looks for each one's partner only near the place of its complement, among the
// smallest and the largest, and in a random stretch. O(n log n + nW) for a window of W places.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::size_t window = 256;

std::uint32_t best_near(const std::vector<std::uint32_t>& values, std::uint32_t key, std::size_t place) {
    const std::size_t end = std::min(place + window, values.size());
    std::uint32_t largest = 0;
    for (std::size_t other = place - std::min(place, window); other < end; ++other) {
        const std::uint32_t contrast = key ^ values[other];
        largest = contrast > largest ? contrast : largest;
    }
    return largest;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::mt19937 random(1);
    int fleets = 0;
    std::cin >> fleets;
    for (int fleet = 0; fleet < fleets; ++fleet) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::uint32_t> values(count);
        for (std::uint32_t& value : values) std::cin >> value;
        std::sort(values.begin(), values.end());
        values.erase(std::unique(values.begin(), values.end()), values.end());
        std::uint32_t varying = 0;
        for (const std::uint32_t value : values) varying |= value ^ values[0];

        std::uint32_t largest = 0;
        for (const std::uint32_t value : values) {
            const std::size_t opposite =
                std::lower_bound(values.begin(), values.end(), value ^ varying) - values.begin();
            const std::size_t anywhere = random() % values.size();
            for (const std::size_t place : {opposite, std::size_t{0}, values.size(), anywhere}) {
                largest = std::max(largest, best_near(values, value, place));
            }
        }
        std::cout << largest << '\n';
    }
}
