// Wrong: the registers have 64 bits, but the temporary has 32.
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t swaps = 0;
    std::cin >> count >> swaps;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    for (std::size_t swap = 0; swap < swaps; ++swap) {
        std::size_t first = 0;
        std::size_t second = 0;
        std::cin >> first >> second;
        const int kept = values[first - 1];
        values[first - 1] = values[second - 1];
        values[second - 1] = kept;
    }
    for (std::size_t place = 0; place < count; ++place) std::cout << values[place] << (place + 1 < count ? ' ' : '\n');
}
