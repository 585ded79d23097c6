// Works out the XOR of every stretch from nothing. O(n^3), so it gives up on a long input.
#include <cstdint>
#include <iostream>
#include <vector>

constexpr std::size_t most_values = 500;

int main() {
    std::size_t count = 0;
    std::uint32_t target = 0;
    std::cin >> count >> target;
    if (count > most_values) {
        std::cerr << "too many values\n";
        return 1;
    }
    std::vector<std::uint32_t> values(count);
    for (std::uint32_t& value : values) std::cin >> value;
    std::uint64_t stretches = 0;
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t last = first; last < count; ++last) {
            std::uint32_t checksum = 0;
            for (std::size_t place = first; place <= last; ++place) checksum ^= values[place];
            if (checksum == target) ++stretches;
        }
    }
    std::cout << stretches << '\n';
}
