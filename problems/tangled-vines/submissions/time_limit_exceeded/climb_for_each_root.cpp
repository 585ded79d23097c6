// Too slow: solves the tree of bridges once. For each other root, it works out again the numbers on the path from the
// first root, which it keeps in a compact array. O(n^2) on a deep tree.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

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
            knot.number ^= next.highest == next.depth ? next.number + 1 : next.number ^ 1;
        } else if (next.depth <= knot.depth) {
            knot.highest = std::min(knot.highest, next.depth);
            knot.number ^= 1;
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
    // `beside[i]` is the number of the i-th node of the path, without the part that the path goes on into.
    std::vector<int> beside(count);
    std::vector<int> level(count + 1);
    std::vector<int> node_number(count + 1, knots[1].number);
    for (int next = 1; next < count; ++next) {
        const int at = order[next];
        Knot& knot = knots[at];
        if (knot.highest != knot.depth) {
            level[at] = level[knot.parent];
            node_number[at] = node_number[knot.parent];
            knot.number = knots[knot.parent].number;
            continue;
        }
        level[at] = level[knot.parent] + 1;
        node_number[at] = knot.number;
        beside[level[knot.parent]] = node_number[knot.parent] ^ (knot.number + 1);
        int above = 0;
        for (int step = 0; step < level[at]; ++step) above = (above ^ beside[step]) + 1;
        knot.number ^= above;
    }
    for (int at = 1; at <= count; ++at) std::cout << knots[at].number << ' ';
    std::cout << '\n';
}
