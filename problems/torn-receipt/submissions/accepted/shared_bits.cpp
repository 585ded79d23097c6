// The prices share the bits of (s - x) / 2. The highest bit of x goes to the larger price, and each other bit of x
// goes to either. O(1) a receipt.
#include <bit>
#include <cstdint>
#include <iostream>

std::uint64_t count_pairs(std::uint64_t total, std::uint64_t check) {
    if (total < check || (total - check) % 2 != 0) return 0;
    const std::uint64_t shared = (total - check) / 2;
    if ((shared & check) != 0) return 0;
    if (check == 0) return 1;
    const std::uint64_t choices = std::uint64_t{1} << (std::popcount(check) - 1);
    return shared == 0 ? choices - 1 : choices;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int receipts = 0;
    std::cin >> receipts;
    for (int receipt = 0; receipt < receipts; ++receipt) {
        std::uint64_t total = 0;
        std::uint64_t check = 0;
        std::cin >> total >> check;
        const std::uint64_t pairs = count_pairs(total, check);
        if (pairs == 0) {
            std::cout << "0\n";
            continue;
        }
        const std::uint64_t larger = (total - check) / 2 + std::bit_floor(check);
        std::cout << pairs << ' ' << total - larger << ' ' << larger << '\n';
    }
}
