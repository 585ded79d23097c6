// Too slow: adds the guests without a cake one by one, with a sliding sum over only those numbers of tickets that can
// still lead to the total. O(nm).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#include "solutions/modular.hpp"

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

using Residue = xorjudge::Modular<{{modulus}}>;

// The ways to share the tickets so that each guest gets from 0 to `most`.
Residue sharings(std::int64_t tickets, std::int64_t guests, std::int64_t most) {
    if (tickets < 0 || tickets > guests * most) return 0;
    tickets = std::min(tickets, guests * most - tickets);
    std::vector<Residue> ways(tickets + 1);
    std::vector<Residue> sums(tickets + 2);
    ways[0] = 1;
    for (std::int64_t guest = 1; guest <= guests; ++guest) {
        const std::int64_t low = std::max<std::int64_t>(0, tickets - (guests - guest + 1) * most);
        const std::int64_t high = std::min(tickets, guest * most);
        Residue sum = sums[low];
        for (std::int64_t given = low; given <= high; ++given) sums[given + 1] = sum += ways[given];
        const std::int64_t middle = std::min(low + most, high + 1);
        for (std::int64_t given = low; given < middle; ++given) ways[given] = sums[given + 1] - sums[low];
        for (std::int64_t given = middle; given <= high; ++given) ways[given] = sums[given + 1] - sums[given - most];
    }
    return ways[tickets];
}

int main() {
    int fairs = 0;
    for (std::cin >> fairs; fairs > 0; --fairs) {
        std::int64_t tickets = 0;
        std::int64_t guests = 0;
        std::int64_t limit = 0;
        std::int64_t full = 0;
        std::cin >> tickets >> guests >> limit >> full;
        Residue ways = sharings(tickets - full * limit - (guests - full), guests - full, limit - 2);
        Residue orders = 1;
        for (std::int64_t chosen = 0; chosen < full; ++chosen) {
            ways *= guests - chosen;
            orders *= chosen + 1;
        }
        std::cout << (ways / orders).value() << '\n';
    }
}
