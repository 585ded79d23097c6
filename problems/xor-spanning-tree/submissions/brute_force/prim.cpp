// Prim's algorithm on the complete graph of the distinct channels, since a repeat links to its twin for nothing.
// O(n^2).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint64_t> channels(count);
    for (std::uint64_t& channel : channels) std::cin >> channel;
    std::sort(channels.begin(), channels.end());
    channels.erase(std::unique(channels.begin(), channels.end()), channels.end());
    count = channels.size();

    std::vector<std::uint64_t> cost(count, UINT64_MAX);
    std::vector<bool> linked(count);
    cost[0] = 0;
    std::uint64_t total = 0;
    for (std::size_t round = 0; round < count; ++round) {
        std::size_t next = count;
        for (std::size_t mast = 0; mast < count; ++mast) {
            if (!linked[mast] && (next == count || cost[mast] < cost[next])) next = mast;
        }
        linked[next] = true;
        total += cost[next];
        for (std::size_t mast = 0; mast < count; ++mast) {
            cost[mast] = std::min(cost[mast], channels[mast] ^ channels[next]);
        }
    }
    std::cout << total << '\n';
}
