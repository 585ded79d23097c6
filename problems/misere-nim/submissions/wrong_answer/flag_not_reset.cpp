// Wrong: a large pile in one game is remembered in all later games.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    bool has_large_pile = false;
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<long long> piles(count);
        for (long long& pile : piles) std::cin >> pile;
        long long sum = 0;
        for (const long long pile : piles) {
            sum ^= pile;
            if (pile > 1) has_large_pile = true;
        }
        std::cout << ((has_large_pile ? sum != 0 : sum == 0) ? "First\n" : "Second\n");
    }
}
