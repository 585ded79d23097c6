// Wrong: links neighbours in sorted order, as if a link cost the difference of its channels.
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
    std::uint64_t total = 0;
    for (std::size_t mast = 1; mast < count; ++mast) total += channels[mast - 1] ^ channels[mast];
    std::cout << total << '\n';
}
