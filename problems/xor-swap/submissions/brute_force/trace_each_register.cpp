// Follows each register back through every swap, to find where its last value started. O(nq).
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t swaps = 0;
    std::cin >> count >> swaps;
    std::vector<std::uint64_t> values(count);
    for (std::uint64_t& value : values) std::cin >> value;
    std::vector<std::pair<std::size_t, std::size_t>> program(swaps);
    for (auto& [first, second] : program) std::cin >> first >> second;
    for (std::size_t place = 1; place <= count; ++place) {
        std::size_t source = place;
        for (auto swap = program.rbegin(); swap != program.rend(); ++swap) {
            if (source == swap->first) {
                source = swap->second;
            } else if (source == swap->second) {
                source = swap->first;
            }
        }
        std::cout << values[source - 1] << (place < count ? ' ' : '\n');
    }
}
