// Too slow: for each odd step, works out the XOR of the other odd steps afresh, with vector instructions. That is the
// size which a winning move must leave there. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<std::uint64_t> odd((count + 1) / 2);
        std::vector<std::uint64_t> above(odd.size());
        for (std::size_t step = 0; step < count; ++step) std::cin >> (step % 2 == 0 ? odd : above)[step / 2];
        std::size_t moves = 0;
        for (std::size_t step = 0; step < odd.size(); ++step) {
            std::uint64_t wanted = 0;
            for (std::size_t other = 0; other < step; ++other) wanted ^= odd[other];
            for (std::size_t other = step + 1; other < odd.size(); ++other) wanted ^= odd[other];
            if (wanted != odd[step] && wanted <= odd[step] + above[step]) ++moves;
        }
        std::cout << moves << '\n';
    }
}
