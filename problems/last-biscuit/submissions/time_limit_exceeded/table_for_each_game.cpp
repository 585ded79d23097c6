// Too slow: fills a new table for each game. It uses bytes, has no branches, and handles an odd and an even plate in
// each step. O(NT).
#pragma GCC optimize("O3,unroll-loops")

#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int small = 0;
    int large = 0;
    int games = 0;
    std::cin >> small >> large >> games;
    // The entries below plate 1 stay 0, so a move that takes too much never wins.
    std::vector<unsigned char> padded(large + {{max_n}} + 2);
    unsigned char* const loses = padded.data() + large;
    for (int game = 0; game < games; ++game) {
        int plate = 0;
        std::cin >> plate;
        unsigned char previous = 0;
        for (int odd = 1; odd <= plate; odd += 2) {
            previous = 1 ^ (previous | loses[odd - small] | loses[odd - large]);
            loses[odd] = previous;
            const int even = odd + 1;
            previous = 1 ^ (previous | loses[even - small] | loses[even - large] | loses[even / 2]);
            loses[even] = previous;
        }
        std::cout << (loses[plate] ? "Second\n" : "First\n");
    }
}
