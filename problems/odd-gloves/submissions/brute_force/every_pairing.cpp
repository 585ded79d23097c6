// Finds the most pairs in every subset of the gloves, by trying every pair in it. O(2^n n^2), so it gives up on a large
// input.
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
    if (count > 16) return 1;

    std::vector<int> most(std::size_t{1} << count);
    for (std::size_t subset = 0; subset < most.size(); ++subset) {
        for (std::size_t one = 0; one < count; ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const std::size_t both = std::size_t{1} << one | std::size_t{1} << other;
                const auto [smaller, larger] = std::minmax(sizes[one], sizes[other]);
                if ((subset & both) != both || 100 * larger > (100 + percent) * smaller) continue;
                most[subset] = std::max(most[subset], most[subset ^ both] + 1);
            }
        }
    }
    std::cout << most.back() << '\n';
}
