// Visits every ticket. O(r - l) a roll.
#include <cstdint>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int rolls = 0;
    std::cin >> rolls;
    for (int roll = 0; roll < rolls; ++roll) {
        std::uint64_t first = 0;
        std::uint64_t last = 0;
        std::cin >> first >> last;
        std::uint64_t check = 0;
        for (std::uint64_t ticket = first; ticket <= last; ++ticket) check ^= ticket;
        std::cout << check << '\n';
    }
}
