// Tries every pair. O(n^2).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int fleets = 0;
    std::cin >> fleets;
    for (int fleet = 0; fleet < fleets; ++fleet) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::uint64_t> values(count);
        for (std::uint64_t& value : values) std::cin >> value;
        std::uint64_t largest = 0;
        for (const std::uint64_t first : values) {
            for (const std::uint64_t second : values) largest = std::max(largest, first ^ second);
        }
        std::cout << largest << '\n';
    }
}
