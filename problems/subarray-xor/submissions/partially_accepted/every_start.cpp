// Subtask 1: extends a running XOR from every start. O(n^2).
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint32_t target = 0;
    std::cin >> count >> target;
    std::vector<std::uint32_t> values(count);
    for (std::uint32_t& value : values) std::cin >> value;
    std::uint64_t stretches = 0;
    for (std::size_t first = 0; first < count; ++first) {
        std::uint32_t checksum = 0;
        for (std::size_t last = first; last < count; ++last) {
            checksum ^= values[last];
            if (checksum == target) ++stretches;
        }
    }
    std::cout << stretches << '\n';
}
