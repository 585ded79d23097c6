// Wrong: does not check that the shared bits and the bits of x are different bits.
#include <bit>
#include <iostream>

int main() {
    int receipts = 0;
    std::cin >> receipts;
    unsigned long long total = 0;
    unsigned long long check = 0;
    while (std::cin >> total >> check) {
        unsigned long long pairs = ((1ULL << std::popcount(check)) + 1) / 2;
        if (total == check) --pairs;
        if (total < check || (total - check) % 2 != 0) pairs = 0;
        const unsigned long long larger = (total - check) / 2 + std::bit_floor(check);
        std::cout << pairs;
        if (pairs > 0) std::cout << ' ' << total - larger << ' ' << larger;
        std::cout << '\n';
    }
}
