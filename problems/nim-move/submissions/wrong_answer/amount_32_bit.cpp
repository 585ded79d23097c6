// Wrong: the piles have 64 bits, but the amount taken has 32.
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
        long long sum = 0;
        for (const long long pile : piles) sum ^= pile;
        if (sum == 0) {
            std::cout << "Second\n";
            continue;
        }
        std::size_t chosen = 0;
        while ((piles[chosen] ^ sum) > piles[chosen]) ++chosen;
        const int take = piles[chosen] - (piles[chosen] ^ sum);
        std::cout << "First " << chosen + 1 << ' ' << take << '\n';
    }
}
