// Too slow: merges the dishes with equal labels, and adds each label to all its supersets, eight neighbouring masks at
// a time with vector instructions. O(n + 3^m).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

constexpr std::size_t lanes = 8;

void add_to_supersets(std::vector<std::int64_t>& served, std::size_t label, std::int64_t portions) {
    std::array<std::int64_t, lanes> added{};
    for (std::size_t lane = 0; lane < lanes; ++lane) added[lane] = (label % lanes & ~lane) == 0 ? portions : 0;
    const std::size_t high = label - label % lanes;
    const std::size_t end = served.size();
    for (std::size_t start = high; start < end; start = (start + lanes) | high) {
        for (std::size_t lane = 0; lane < lanes; ++lane) served[start + lane] += added[lane];
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int dishes = 0;
    int ingredients = 0;
    std::int64_t need = 0;
    std::cin >> dishes >> ingredients >> need;
    const std::size_t masks = std::size_t{1} << ingredients;
    std::vector<std::int64_t> exact(masks);
    std::size_t label = 0;
    int portions = 0;
    while (std::cin >> label >> portions) exact[label] += portions;

    std::vector<std::int64_t> served(std::max(masks, lanes));
    for (std::size_t mask = 0; mask < masks; ++mask) {
        if (exact[mask] != 0) add_to_supersets(served, mask, exact[mask]);
    }
    std::vector<int> accepted(ingredients + 1);
    for (std::size_t mask = 0; mask < masks; ++mask) {
        if (served[mask] >= need) ++accepted[ingredients - std::popcount(mask)];
    }
    for (const int lists : accepted) std::cout << lists << ' ';
    std::cout << '\n';
}
