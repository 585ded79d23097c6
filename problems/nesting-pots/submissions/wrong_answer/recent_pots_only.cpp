// Wrong: looks for the inner pot only among the 200 widest pots that are narrow enough.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

constexpr int window = 200;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    int gap = 0;
    std::cin >> count >> gap;
    std::vector<std::pair<int, int>> pots(count);
    for (auto& pot : pots) std::cin >> pot.first >> pot.second;
    std::sort(pots.begin(), pots.end());
    std::vector<int> nests(count);
    int narrow = 0;
    for (int outer = 0; outer < count; ++outer) {
        while (pots[narrow].first + gap <= pots[outer].first) ++narrow;
        int best = 0;
        for (int inner = std::max(0, narrow - window); inner < narrow; ++inner) {
            best = std::max(best, nests[inner] * (pots[inner].second <= pots[outer].second));
        }
        nests[outer] = best + 1;
    }
    std::cout << *std::max_element(nests.begin(), nests.end()) << '\n';
}
