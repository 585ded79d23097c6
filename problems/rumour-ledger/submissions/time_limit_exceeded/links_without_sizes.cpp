// Too slow: a union-find with neither union by size nor path compression. The root with the lower name stays a root,
// which is fast for random names, but otherwise the trees become chains. O(n (n + q)).
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int chests = 0;
    int rumours = 0;
    std::cin >> chests >> rumours;
    std::vector<int> parent(chests + 1);
    std::vector<int> to_parent(chests + 1);
    const auto climb = [&](int chest, int& difference) {
        for (; parent[chest] != 0; chest = parent[chest]) difference ^= to_parent[chest];
        return chest;
    };
    for (int rumour = 0; rumour < rumours; ++rumour) {
        int first = 0;
        int second = 0;
        int error = 0;
        std::cin >> first >> second >> error;
        first = climb(first, error);
        second = climb(second, error);
        std::cout << (first == second && error != 0 ? 'N' : 'Y');
        if (first == second) continue;
        if (first < second) std::swap(first, second);
        parent[first] = second;
        to_parent[first] = error;
    }
    std::vector<std::array<int, 2 * {{bits}}>> sides(chests + 1);
    for (int chest = 1; chest <= chests; ++chest) {
        int coins = 0;
        const int root = climb(chest, coins);
        for (int bit = 0; bit < {{bits}}; ++bit) ++sides[root][2 * bit + (coins >> bit & 1)];
    }
    std::int64_t total = 0;
    for (const auto& counts : sides) {
        for (int bit = 0; bit < {{bits}}; ++bit)
            total += std::int64_t{std::min(counts[2 * bit], counts[2 * bit + 1])} << bit;
    }
    std::cout << '\n' << total << '\n';
}
