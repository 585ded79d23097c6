// Wrong: always starts. With an XOR of 0 it takes one stone, and hopes for a mistake.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> piles(count);
    for (int& pile : piles) std::cin >> pile;
    std::cout << "First" << std::endl;
    while (std::ranges::max(piles) > 0) {
        int sum = 0;
        for (const int pile : piles) sum ^= pile;
        const auto chosen = std::ranges::find_if(piles, [&](int pile) { return pile > (sum == 0 ? 0 : pile ^ sum); });
        int take = sum == 0 ? 1 : *chosen - (*chosen ^ sum);
        *chosen -= take;
        std::cout << chosen - piles.begin() + 1 << ' ' << take << std::endl;

        std::size_t hers = 0;
        if (std::ranges::max(piles) == 0 || !(std::cin >> hers >> take)) break;
        piles[hers - 1] -= take;
    }
}
