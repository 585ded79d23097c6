// Subtask 1: visits every lamp of every operation. O(nq).
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t operations = 0;
    std::cin >> count >> operations;
    std::vector<std::uint32_t> lamps(count);
    for (std::uint32_t& lamp : lamps) std::cin >> lamp;
    for (std::size_t operation = 0; operation < operations; ++operation) {
        int kind = 0;
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> kind >> first >> last;
        if (kind == 1) {
            std::uint32_t mask = 0;
            std::cin >> mask;
            for (std::size_t lamp = first - 1; lamp < last; ++lamp) lamps[lamp] ^= mask;
        } else {
            std::uint64_t sum = 0;
            for (std::size_t lamp = first - 1; lamp < last; ++lamp) sum += lamps[lamp];
            std::cout << sum << '\n';
        }
    }
}
