// Wrong: stops as soon as the second word is negative.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        int left = 0;
        int right = 0;
        std::cin >> left >> right;
        int rounds = 0;
        for (; right > 0; ++rounds) {
            const int both = left & right;
            left ^= right;
            right = both << 1;
        }
        std::cout << left << ' ' << rounds << '\n';
    }
}
