// Wrong: counts the copies only of the smallest value, the largest, and those near the ends or the middle of the list.
// O(nW) for a window of W places.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t window = 100;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::vector<std::uint64_t> candidates{std::ranges::min(values), std::ranges::max(values)};
    for (std::size_t offset = 0; offset < window && offset <= count / 2; ++offset) {
        for (const std::size_t place : {offset, count / 2 - offset, count / 2 + offset, count - 1 - offset}) {
            candidates.push_back(values[place]);
        }
    }
    const auto lonely =
        std::ranges::find_if(candidates, [&](std::uint64_t value) { return std::ranges::count(values, value) == 1; });
    std::cout << (lonely == candidates.end() ? 0 : *lonely) << '\n';
}
