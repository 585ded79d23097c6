// Wrong: presses each cycle into one knot, and forgets that its stems stay as loops.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

struct Knot {
    std::vector<std::pair<int, int>> stems;  // the other knot, and the stem's number
    int parent = 0;
    int depth = 0;
    int highest = 0;  // the least depth that one stem from the subtree reaches
    int number = 0;
};

std::vector<Knot> knots;
std::vector<int> order;

void search(int at, int came_by) {
    Knot& knot = knots[at];
    order.push_back(at);
    knot.depth = knots[knot.parent].depth + 1;
    knot.highest = knot.depth;
    for (const auto& [other, stem] : knot.stems) {
        if (stem == came_by) continue;
        Knot& next = knots[other];
        if (next.depth == 0) {
            next.parent = at;
            search(other, stem);
            knot.highest = std::min(knot.highest, next.highest);
            knot.number ^= next.highest == next.depth ? next.number + 1 : next.number;
        } else if (next.depth <= knot.depth) {
            knot.highest = std::min(knot.highest, next.depth);
        }
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    int stems = 0;
    std::cin >> count >> stems;
    knots.resize(count + 1);
    for (int stem = 1; stem <= stems; ++stem) {
        int from = 0;
        int to = 0;
        std::cin >> from >> to;
        knots[from].stems.emplace_back(to, stem);
        if (from != to) knots[to].stems.emplace_back(from, stem);
    }
    search(1, 0);
    for (int next = 1; next < count; ++next) {
        Knot& knot = knots[order[next]];
        const int above = knots[knot.parent].number;
        knot.number = knot.highest == knot.depth ? knot.number ^ ((above ^ (knot.number + 1)) + 1) : above;
    }
    for (int at = 1; at <= count; ++at) std::cout << knots[at].number << ' ';
    std::cout << '\n';
}
