// Tries every smaller price. O(s) a receipt. It gives up on a large total.
#include <cstdint>
#include <iostream>

constexpr std::int64_t largest_total = 10'000'000;

int main() {
    int receipts = 0;
    std::cin >> receipts;
    for (int receipt = 0; receipt < receipts; ++receipt) {
        std::int64_t total = 0;
        std::int64_t check = 0;
        std::cin >> total >> check;
        if (total > largest_total) {
            std::cerr << "too many prices\n";
            return 1;
        }
        std::int64_t pairs = 0;
        std::int64_t closest = 0;
        for (std::int64_t smaller = 1; 2 * smaller <= total; ++smaller) {
            if ((smaller ^ (total - smaller)) != check) continue;
            ++pairs;
            closest = smaller;
        }
        std::cout << pairs;
        if (pairs > 0) std::cout << ' ' << closest << ' ' << total - closest;
        std::cout << '\n';
    }
}
