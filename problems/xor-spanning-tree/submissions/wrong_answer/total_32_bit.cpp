// Wrong: every link fits in 32 bits, but their total does not.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <span>
#include <utility>
#include <vector>

using Channels = std::span<const std::uint32_t>;

std::pair<Channels, Channels> split(Channels sorted, int bit) {
    const auto middle = std::partition_point(sorted.begin(), sorted.end(),
                                             [bit](std::uint32_t channel) { return (channel >> bit & 1) == 0; });
    return {Channels(sorted.begin(), middle), Channels(middle, sorted.end())};
}

std::uint32_t cheapest_link(std::uint32_t channel, Channels others, int bit) {
    for (; bit >= 0 && others.size() > 1; --bit) {
        const auto [low, high] = split(others, bit);
        others = low.empty() || (!high.empty() && (channel >> bit & 1) != 0) ? high : low;
    }
    return channel ^ others[0];
}

std::uint32_t least_cost(Channels channels, int bit) {
    if (bit < 0 || channels.size() < 2) return 0;
    const auto [low, high] = split(channels, bit);
    const auto within = least_cost(low, bit - 1) + least_cost(high, bit - 1);
    if (low.empty() || high.empty()) return within;
    std::uint32_t across = UINT32_MAX;
    for (const std::uint32_t channel : low) across = std::min(across, cheapest_link(channel, high, bit - 1));
    return within + across;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::uint32_t> channels(count);
    for (std::uint32_t& channel : channels) std::cin >> channel;
    std::sort(channels.begin(), channels.end());
    std::cout << least_cost(channels, 31) << '\n';
}
