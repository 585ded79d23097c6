// Wrong: fills the roster up with the workers 0, 1, 2 and so on, whether they are available or not.
#include <bit>
#include <iostream>

int main() {
    int questions = 0;
    std::cin >> questions;
    unsigned long long available = 0;
    unsigned long long roster = 0;
    while (std::cin >> available >> roster) {
        const unsigned long long moved = ((roster | ~available) + (roster & -roster)) & available;
        const int missing = std::popcount(roster) - std::popcount(moved);
        std::cout << (moved | ((1ULL << missing) - 1)) << '\n';
    }
}
