// Too slow: to join two groups, it scans all chests with vector instructions, and renames those of one group. O(nq).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t chests = 0;
    int rumours = 0;
    std::cin >> chests >> rumours;
    std::vector<std::uint32_t> group(chests + 1);
    std::iota(group.begin(), group.end(), 0);
    std::vector<std::uint32_t> coins(chests + 1);
    for (int rumour = 0; rumour < rumours; ++rumour) {
        std::size_t first = 0;
        std::size_t second = 0;
        std::uint32_t error = 0;
        std::cin >> first >> second >> error;
        error ^= coins[first] ^ coins[second];
        const std::uint32_t kept = group[first];
        const std::uint32_t renamed = group[second];
        std::cout << (kept == renamed && error != 0 ? 'N' : 'Y');
        if (kept == renamed) continue;
        for (std::size_t chest = 1; chest <= chests; ++chest) {
            const std::uint32_t mask = group[chest] == renamed ? UINT32_MAX : 0;
            coins[chest] ^= error & mask;
            group[chest] ^= (kept ^ renamed) & mask;
        }
    }
    std::uint64_t total = 0;
    for (int bit = 0; bit < {{bits}}; ++bit) {
        std::vector<std::uint64_t> sides(2 * group.size());
        for (std::size_t chest = 1; chest <= chests; ++chest) ++sides[2 * group[chest] + (coins[chest] >> bit & 1)];
        for (std::size_t name = 1; name <= chests; ++name)
            total += std::min(sides[2 * name], sides[2 * name + 1]) << bit;
    }
    std::cout << '\n' << total << '\n';
}
