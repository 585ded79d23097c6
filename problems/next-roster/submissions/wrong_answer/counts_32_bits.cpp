// Wrong: counts the workers with __builtin_popcount, which sees only the lowest 32 bits.
#include <iostream>

int main() {
    int questions = 0;
    std::cin >> questions;
    unsigned long long available = 0;
    unsigned long long roster = 0;
    while (std::cin >> available >> roster) {
        unsigned long long next = ((roster | ~available) + (roster & -roster)) & available;
        for (int missing = __builtin_popcount(roster) - __builtin_popcount(next); missing > 0; --missing) {
            next |= available & -available;
            available &= available - 1;
        }
        std::cout << next << '\n';
    }
}
