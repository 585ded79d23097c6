// Subtask 2: counts the prefix XORs in an array with a place for each value, and gives up on larger values. O(n).
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::uint32_t highest = {{small_value}};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::uint32_t target = 0;
    std::cin >> count >> target;
    std::vector<std::uint32_t> seen(highest + 1);
    std::uint32_t prefix = 0;
    std::uint64_t stretches = 0;
    for (std::size_t place = 0; place < count; ++place) {
        std::uint32_t value = 0;
        std::cin >> value;
        if (value > highest || target > highest) return 1;
        ++seen[prefix];
        prefix ^= value;
        stretches += seen[prefix ^ target];
    }
    std::cout << stretches << '\n';
}
