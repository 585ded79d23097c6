// Wrong: splits the channels by their highest differing bit, but looks for a channel's partner only near the same
// relative place on the other side in sorted order. O(nWB) for a window of W places and B bits.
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

constexpr std::size_t window = 1000;

std::uint32_t cheapest_nearby(std::span<const std::uint32_t> from, std::span<const std::uint32_t> to) {
    std::uint32_t cheapest = UINT32_MAX;
    for (std::size_t index = 0; index < from.size(); ++index) {
        const std::uint32_t channel = from[index];
        const std::size_t place = index * to.size() / from.size();
        const std::size_t end = std::min(place + window, to.size());
        for (std::size_t other = place - std::min(place, window); other < end; ++other) {
            const std::uint32_t link = channel ^ to[other];
            cheapest = link < cheapest ? link : cheapest;
        }
    }
    return cheapest;
}

std::uint64_t least_cost(std::span<const std::uint32_t> channels) {
    if (channels.size() < 2) return 0;
    const std::uint32_t highest = std::bit_floor(channels.front() ^ channels.back());
    std::size_t middle = 0;
    while ((channels[middle] & highest) == 0) ++middle;
    const auto low = channels.first(middle);
    const auto high = channels.subspan(middle);
    return cheapest_nearby(low, high) + least_cost(low) + least_cost(high);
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
