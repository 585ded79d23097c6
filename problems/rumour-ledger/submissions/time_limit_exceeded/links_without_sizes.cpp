// Too slow: a union-find with neither union by size nor path compression. The root of the deeper of the two chests
// stays a root. This is fast for random rumours, but rumours about two roots can make a chain. O(n (n + q)).
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <utility>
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
        int depth = 0;
        for (; parent[chest] != 0; chest = parent[chest], ++depth) difference ^= to_parent[chest];
        return std::pair{chest, depth};
    };
    for (int rumour = 0; rumour < rumours; ++rumour) {
        int first = 0;
        int second = 0;
        int error = 0;
        std::cin >> first >> second >> error;
        auto [first_root, first_depth] = climb(first, error);
        auto [second_root, second_depth] = climb(second, error);
        std::cout << (first_root == second_root && error != 0 ? 'N' : 'Y');
        if (first_root == second_root) continue;
        if (first_depth > second_depth) std::swap(first_root, second_root);
        parent[first_root] = second_root;
        to_parent[first_root] = error;
    }
    std::vector<std::array<int, 2 * {{bits}}>> sides(chests + 1);
    for (int chest = 1; chest <= chests; ++chest) {
        int coins = 0;
        const int root = climb(chest, coins).first;
        for (int bit = 0; bit < {{bits}}; ++bit) ++sides[root][2 * bit + (coins >> bit & 1)];
    }
    std::int64_t total = 0;
    for (const auto& counts : sides) {
        for (int bit = 0; bit < {{bits}}; ++bit)
            total += std::int64_t{std::min(counts[2 * bit], counts[2 * bit + 1])} << bit;
    }
    std::cout << '\n' << total << '\n';
}
