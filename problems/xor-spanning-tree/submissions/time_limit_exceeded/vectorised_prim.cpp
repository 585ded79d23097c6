// Too slow: Prim's algorithm on the distinct channels, with vector instructions. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

// Compares whole blocks first, since a loop that may stop at any element is not vectorised.
std::size_t place_of(const std::vector<std::uint32_t>& costs, std::uint32_t wanted) {
    constexpr std::size_t block = 256;
    std::size_t place = 0;
    for (; place + block <= costs.size(); place += block) {
        std::uint32_t matches = 0;
        for (std::size_t offset = 0; offset < block; ++offset) matches += costs[place + offset] == wanted;
        if (matches != 0) break;
    }
    while (costs[place] != wanted) ++place;
    return place;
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

    std::uint32_t newest = channels.back();
    channels.pop_back();
    std::vector<std::uint32_t> costs(channels.size(), UINT32_MAX);
    std::uint64_t total = 0;
    while (!channels.empty()) {
        std::uint32_t cheapest = UINT32_MAX;
        for (std::size_t mast = 0; mast < channels.size(); ++mast) {
            const std::uint32_t link = channels[mast] ^ newest;
            const std::uint32_t cost = link < costs[mast] ? link : costs[mast];
            costs[mast] = cost;
            cheapest = cost < cheapest ? cost : cheapest;
        }
        total += cheapest;
        const std::size_t place = place_of(costs, cheapest);
        newest = channels[place];
        channels[place] = channels.back();
        costs[place] = costs.back();
        channels.pop_back();
        costs.pop_back();
    }
    std::cout << total << '\n';
}
