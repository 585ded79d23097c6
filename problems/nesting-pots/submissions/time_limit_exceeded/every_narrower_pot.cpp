// Too slow: compares each pot with all pots that are narrow enough, with vector instructions. O(n^2).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int largest_nest(const int* heights, const int* nests, std::size_t count, int highest) {
    int best = 0;
    for (std::size_t pot = 0; pot < count; ++pot) best = std::max(best, nests[pot] & -(heights[pot] <= highest));
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int gap = 0;
    std::cin >> count >> gap;
    std::vector<std::pair<int, int>> pots(count);
    for (auto& [width, height] : pots) std::cin >> width >> height;
    std::sort(pots.begin(), pots.end());
    std::vector<int> heights;
    std::vector<int> nests;
    std::size_t narrow = 0;
    for (const auto& [width, height] : pots) {
        while (pots[narrow].first + gap <= width) ++narrow;
        nests.push_back(largest_nest(heights.data(), nests.data(), narrow, height) + 1);
        heights.push_back(height);
    }
    std::cout << *std::max_element(nests.begin(), nests.end()) << '\n';
}
