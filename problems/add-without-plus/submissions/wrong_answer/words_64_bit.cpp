// Wrong: in 64-bit words the sum never wraps round, and a carry can run for 64 rounds.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int pairs = 0;
    std::cin >> pairs;
    for (int pair = 0; pair < pairs; ++pair) {
        long long left = 0;
        long long right = 0;
        std::cin >> left >> right;
        int rounds = 0;
        for (; right != 0; ++rounds) {
            const long long both = left & right;
            left ^= right;
            right = both << 1;
        }
        std::cout << left << ' ' << rounds << '\n';
    }
}
