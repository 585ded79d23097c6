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
    std::vector<std::int64_t> values(count);
    for (std::int64_t& value : values) std::cin >> value;
    for (const std::int64_t value : values) {
        if (std::count(values.begin(), values.end(), value) == 1) std::cout << value << '\n';
    }
}
