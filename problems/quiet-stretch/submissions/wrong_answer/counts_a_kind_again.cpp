// Wrong: each further minute of an annoying kind counts as another annoying kind.
#include <algorithm>
#include <cstdint>
#include <iostream>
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

    std::vector<int> heard(*std::max_element(noises.begin(), noises.end()) + 1);
    int annoying = 0;
    std::size_t first = 0;
    std::size_t longest = 0;
    for (std::size_t last = 0; last < count; ++last) {
        ++heard[noises[last]];
        if (heard[noises[last]] >= threshold) ++annoying;
        while (annoying > allowed) {
            if (heard[noises[first]] >= threshold) --annoying;
            --heard[noises[first]];
            ++first;
        }
        longest = std::max(longest, last + 1 - first);
    }
    std::cout << longest << '\n';
}
