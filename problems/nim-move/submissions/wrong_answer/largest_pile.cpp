// Wrong: always moves in the largest pile, which may lack the highest bit of the XOR.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games = 0;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        std::size_t count = 0;
        std::cin >> count;
        std::vector<long long> piles(count);
        for (long long& pile : piles) std::cin >> pile;
        long long sum = 0;
        for (const long long pile : piles) sum ^= pile;
        if (sum == 0) {
            std::cout << "Second\n";
            continue;
        }
        const auto largest = std::max_element(piles.begin(), piles.end());
        std::cout << "First " << largest - piles.begin() + 1 << ' ' << *largest - (*largest ^ sum) << '\n';
    }
}
