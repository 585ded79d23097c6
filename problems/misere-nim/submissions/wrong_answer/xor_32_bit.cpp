// Wrong: keeps the XOR in 32 bits, so a position that is unbalanced only in higher bits looks lost.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<long long> piles(count);
        for (long long& pile : piles) std::cin >> pile;
        int sum = 0;
        bool has_large_pile = false;
        for (const long long pile : piles) {
            sum ^= pile;
            if (pile > 1) has_large_pile = true;
        }
        std::cout << ((has_large_pile ? sum != 0 : sum == 0) ? "First\n" : "Second\n");
    }
}
