// Too slow: for each pile, works out the XOR of the other piles afresh, with vector instructions. It tries the largest
// piles first, and stops at a pile that is larger than that XOR, or equal to it. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

void solve(const std::vector<std::uint64_t>& piles) {
    std::vector<std::size_t> order(piles.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::sort(order.begin(), order.end(),
              [&](std::size_t left, std::size_t right) { return piles[left] > piles[right]; });
    for (const std::size_t pile : order) {
        if (piles[pile] == 0) continue;
        std::uint64_t others = 0;
        for (std::size_t other = 0; other < pile; ++other) others ^= piles[other];
        for (std::size_t other = pile + 1; other < piles.size(); ++other) others ^= piles[other];
        if (others == piles[pile]) break;
        if (others < piles[pile]) {
            std::cout << "First " << pile + 1 << ' ' << piles[pile] - others << '\n';
            return;
        }
    }
    std::cout << "Second\n";
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::uint64_t> piles(count);
        for (std::uint64_t& pile : piles) std::cin >> pile;
        solve(piles);
    }
}
