// Counts every value with a scan of its own. O(n^2).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::vector<std::uint64_t> lonely;
    for (const std::uint64_t value : values) {
        if (std::count(values.begin(), values.end(), value) == 1) lonely.push_back(value);
    }
    std::cout << std::min(lonely.at(0), lonely.at(1)) << ' ' << std::max(lonely.at(0), lonely.at(1)) << '\n';
}
