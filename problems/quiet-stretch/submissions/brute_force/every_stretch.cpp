// Counts the annoying kinds of every stretch from the definition. O(n^3), so it gives up on a large input.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int allowed = 0;
    int threshold = 0;
    std::cin >> count >> allowed >> threshold;
    std::vector<std::uint32_t> noises(count);
    for (std::uint32_t& noise : noises) std::cin >> noise;

    if (count > 300) return 1;
    std::size_t longest = 0;
    for (std::size_t first = 0; first < count; ++first) {
        std::map<std::uint32_t, int> heard;
        for (std::size_t last = first; last < count; ++last) {
            ++heard[noises[last]];
            const auto annoying =
                std::count_if(heard.begin(), heard.end(), [&](const auto& kind) { return kind.second >= threshold; });
            if (annoying <= allowed) longest = std::max(longest, last - first + 1);
        }
    }
    std::cout << longest << '\n';
}
