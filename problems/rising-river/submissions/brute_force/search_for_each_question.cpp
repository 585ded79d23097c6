// For each question, raises the river from one road's height to the next, and searches the dry roads each time.
// O(q m^2), so it gives up on a large valley.
#include <iostream>
#include <set>
#include <utility>
#include <vector>

constexpr double most_work = 1e8;

using Roads = std::vector<std::vector<std::pair<int, int>>>;

void visit(const Roads& roads, int level, int village, std::set<int>& reached) {
    if (!reached.insert(village).second) return;
    for (const auto& [next, height] : roads[village]) {
        if (height > level) visit(roads, level, next, reached);
    }
}

std::set<int> reachable(const Roads& roads, int level, int village) {
    std::set<int> reached;
    visit(roads, level, village, reached);
    return reached;
}

int main() {
    int villages = 0;
    int road_count = 0;
    int questions = 0;
    std::cin >> villages >> road_count >> questions;
    if (1.0 * questions * road_count * road_count > most_work) {
        std::cerr << "too many roads and questions\n";
        return 1;
    }
    Roads roads(villages + 1);
    std::set<int> heights;
    for (int road = 0; road < road_count; ++road) {
        int from = 0;
        int to = 0;
        int height = 0;
        std::cin >> from >> to >> height;
        roads[from].emplace_back(to, height);
        roads[to].emplace_back(from, height);
        heights.insert(height);
    }
    for (int first = 0, second = 0; std::cin >> first >> second;) {
        auto level = heights.begin();
        while (reachable(roads, *level, first).contains(second)) ++level;
        std::cout << *level << ' ' << reachable(roads, *level - 1, first).size() << '\n';
    }
}
