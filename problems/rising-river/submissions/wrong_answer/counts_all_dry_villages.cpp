// Wrong: finds the level by moving each question along with the smaller group, but counts every village that has a dry
// road. Some of those are in other groups.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

#include "solutions/disjoint_sets.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int villages = 0;
    int road_count = 0;
    int question_count = 0;
    std::cin >> villages >> road_count >> question_count;
    std::vector<std::array<int, 3>> roads(road_count);
    std::vector<int> highest_road(villages + 1);
    for (auto& [height, from, to] : roads) {
        std::cin >> from >> to >> height;
        highest_road[from] = std::max(highest_road[from], height);
        highest_road[to] = std::max(highest_road[to], height);
    }
    std::sort(roads.rbegin(), roads.rend());
    std::sort(highest_road.begin(), highest_road.end());
    // For each group: the number of a question, and the other village of that question.
    std::vector<std::vector<std::array<int, 2>>> waiting(villages + 1);
    for (int question = 0, first = 0, second = 0; std::cin >> first >> second; ++question) {
        waiting[first].push_back({question, second});
        waiting[second].push_back({question, first});
    }
    xorjudge::DisjointSets groups(villages + 1);
    std::vector<int> levels(question_count);
    for (const auto& [height, from, to] : roads) {
        const std::size_t first = groups.find(from);
        const std::size_t second = groups.find(to);
        if (!groups.unite(first, second)) continue;
        const std::size_t kept = groups.find(first);
        for (const auto& [question, other] : waiting[first + second - kept]) {
            if (groups.find(other) == kept) levels[question] = std::max(levels[question], height);
            waiting[kept].push_back({question, other});
        }
    }
    for (const int level : levels) {
        std::cout << level << ' ' << highest_road.end() - std::ranges::lower_bound(highest_road, level) << '\n';
    }
}
