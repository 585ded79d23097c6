// Too slow: finds the shared bits, but then lists every way to split the bits of x. O(2^k) a receipt, for k set bits.
#include <bit>
#include <cstdint>
#include <iostream>

int main() {
    int receipts = 0;
    std::cin >> receipts;
    std::uint64_t total = 0;
    std::uint64_t check = 0;
    while (std::cin >> total >> check) {
        const std::uint64_t shared = (total - check) / 2;
        const std::uint64_t free_bits = check - std::bit_floor(check);
        std::uint64_t pairs = 0;
        if (total >= check && (total - check) % 2 == 0 && (shared & check) == 0) {
            for (std::uint64_t part = free_bits; part != 0; part = (part - 1) & free_bits) ++pairs;
            if (shared != 0) ++pairs;
        }
        std::cout << pairs;
        if (pairs > 0) std::cout << ' ' << shared + free_bits << ' ' << total - shared - free_bits;
        std::cout << '\n';
    }
}
