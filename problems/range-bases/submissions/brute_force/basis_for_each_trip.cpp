// Builds a basis afresh for each passenger. O(q n B) for values of B bits.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t passengers = 0;
    std::cin >> count >> passengers;
    std::vector<std::uint64_t> codes(count);
    for (std::uint64_t& code : codes) std::cin >> code;
    for (std::size_t passenger = 0; passenger < passengers; ++passenger) {
        std::size_t first = 0;
        std::size_t last = 0;
        std::uint64_t ticket = 0;
        std::cin >> first >> last >> ticket;
        std::uint64_t by_leading_zeros[64] = {};
        for (std::size_t station = first; station <= last; ++station) {
            for (std::uint64_t code = codes[station - 1]; code != 0;) {
                std::uint64_t& slot = by_leading_zeros[std::countl_zero(code)];
                if (slot == 0) slot = code;
                code ^= slot;
            }
        }
        for (const std::uint64_t word : by_leading_zeros) ticket = std::max(ticket, ticket ^ word);
        std::cout << ticket << '\n';
    }
}
