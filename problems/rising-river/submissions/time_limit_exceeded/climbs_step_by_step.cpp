// Too slow: builds the tree of joins in compact arrays, but climbs it one node at a time. O(m log m + nq).
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <vector>

#include "solutions/disjoint_sets.hpp"

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int villages = 0;
    int road_count = 0;
    int questions = 0;
    std::cin >> villages >> road_count >> questions;
    std::vector<std::array<int, 3>> roads(road_count);
    for (auto& [height, from, to] : roads) std::cin >> from >> to >> height;
    std::sort(roads.rbegin(), roads.rend());

    xorjudge::DisjointSets groups(villages + 1);
    std::vector<int> top(villages + 1);
    std::iota(top.begin(), top.end(), 0);
    std::vector<int> parents(2 * villages);
    std::vector<int> heights(2 * villages);
    std::vector<std::size_t> sizes(2 * villages);
    int join = villages;
    for (const auto& [height, from, to] : roads) {
        if (groups.find(from) == groups.find(to)) continue;
        ++join;
        parents[top[groups.find(from)]] = join;
        parents[top[groups.find(to)]] = join;
        groups.unite(from, to);
        top[groups.find(from)] = join;
        heights[join] = height;
        sizes[join] = groups.size(from);
    }
    for (int node = join; node > villages; --node) {
        if (heights[node] == heights[parents[node]]) sizes[node] = sizes[parents[node]];
    }
    for (int first = 0, second = 0; std::cin >> first >> second;) {
        while (first != second) {
            while (first < second) first = parents[first];
            while (second < first) second = parents[second];
        }
        std::cout << heights[first] << ' ' << sizes[first] << '\n';
    }
}
