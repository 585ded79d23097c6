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
    const auto occurs_once = [&](std::uint64_t value) { return std::count(values.begin(), values.end(), value) == 1; };
    std::cout << *std::find_if(values.begin(), values.end(), occurs_once) << '\n';
}
