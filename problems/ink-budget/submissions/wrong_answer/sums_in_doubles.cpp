// Wrong: adds up the ink in a double, which rounds totals above 2^53.
#include <algorithm>
#include <iostream>

double ink_below(long long end, double zero_drops, double one_drops) {
    double ink = 0;
    for (long long worth = 1; worth < end; worth *= 2) {
        const long long ones = end / (2 * worth) * worth + std::max(0LL, end % (2 * worth) - worth);
        ink += (end - worth - ones) * zero_drops + ones * one_drops;
    }
    return ink;
}

int main() {
    int orders = 0;
    std::cin >> orders;
    long long first = 0;
    long long last = 0;
    double zero_drops = 0;
    double one_drops = 0;
    while (std::cin >> first >> last >> zero_drops >> one_drops) {
        const double ink = ink_below(last + 1, zero_drops, one_drops) - ink_below(first, zero_drops, one_drops);
        std::cout << static_cast<long long>(ink) << '\n';
    }
}
