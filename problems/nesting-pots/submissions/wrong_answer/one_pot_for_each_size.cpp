// Wrong: keeps only the lowest outer pot for each size of nest, although a higher but narrower pot may be needed.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int gap = 0;
    std::cin >> count >> gap;
    std::vector<std::pair<int, int>> pots(count);
    for (auto& pot : pots) std::cin >> pot.first >> pot.second;
    std::sort(pots.begin(), pots.end());
    std::vector<std::pair<int, int>> outer;
    for (const auto& pot : pots) {
        const auto place = std::partition_point(outer.begin(), outer.end(), [&](const auto& inner) {
            return inner.first + gap <= pot.first && inner.second <= pot.second;
        });
        if (place == outer.end()) {
            outer.push_back(pot);
        } else if (pot.second < place->second) {
            *place = pot;
        }
    }
    std::cout << outer.size() << '\n';
}
