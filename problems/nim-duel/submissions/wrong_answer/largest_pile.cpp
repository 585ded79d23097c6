// Wrong: always balances the largest pile, which may have to grow for that.
#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> piles(count);
    for (int& pile : piles) std::cin >> pile;
    const auto sum = [&] { return std::accumulate(piles.begin(), piles.end(), 0, std::bit_xor<>()); };
    std::cout << (sum() != 0 ? "First" : "Second") << std::endl;
    while (std::ranges::max(piles) > 0) {
        if (sum() == 0) {
            std::size_t hers = 0;
            int taken = 0;
            if (!(std::cin >> hers >> taken)) break;
            piles[hers - 1] -= taken;
        }
        const auto largest = std::ranges::max_element(piles);
        const int take = *largest - (*largest ^ sum());
        *largest -= take;
        std::cout << largest - piles.begin() + 1 << ' ' << take << std::endl;
    }
}
