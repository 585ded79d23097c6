// Too slow: splits the distinct channels by their highest differing bit, but tries every link between the two sides,
// with vector instructions. It stops at a link that differs in that bit alone. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iostream>
#include <span>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

std::uint64_t least_cost(std::span<const std::uint32_t> channels) {
    if (channels.size() < 2) return 0;
    const std::uint32_t highest = std::bit_floor(channels.front() ^ channels.back());
    std::size_t middle = 0;
    while ((channels[middle] & highest) == 0) ++middle;
    const auto low = channels.first(middle);
    const auto high = channels.subspan(middle);
    std::uint32_t cheapest = UINT32_MAX;
    for (const std::uint32_t first : low) {
        for (const std::uint32_t second : high) cheapest = (first ^ second) < cheapest ? first ^ second : cheapest;
        if (cheapest == highest) break;
    }
    return cheapest + least_cost(low) + least_cost(high);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint32_t> channels(count);
    for (std::uint32_t& channel : channels) std::cin >> channel;
    std::sort(channels.begin(), channels.end());
    channels.erase(std::unique(channels.begin(), channels.end()), channels.end());
    std::cout << least_cost(channels) << '\n';
}
