// Too slow: remembers the number behind each bridge in each direction, but XORs all the other neighbours of a node
// again for each bridge that enters it. Leaves are XORed only once, which is enough for a star. O(n^2) if one node has
// many neighbours that are not leaves.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

struct Knot {
    std::vector<std::pair<int, int>> stems;  // the other knot, and the stem's number
    int depth = 0;
    int node = 0;
};

struct Node {
    std::vector<std::pair<int, int>> bridges;  // the other node, and the number behind the bridge, or 0 if unknown
    int degree = 0;
    int number = 0;  // of its loops and of the leaves that hang from it
    int hangs_from = 0;
};

std::vector<Knot> knots;
std::vector<Node> nodes;
std::vector<int> unassigned;

// Returns the least depth that one stem from the subtree reaches.
int search(int at, int came_by, int depth) {
    knots[at].depth = depth;
    unassigned.push_back(at);
    int highest = depth;
    for (const auto& [other, stem] : knots[at].stems) {
        if (stem == came_by) continue;
        highest = std::min(highest, knots[other].depth == 0 ? search(other, stem, depth + 1) : knots[other].depth);
    }
    while (highest == depth && knots[at].node == 0) {
        knots[unassigned.back()].node = at;
        unassigned.pop_back();
    }
    return highest;
}

int number_without(int at, int parent) {
    int number = nodes[at].number;
    for (auto& [other, behind] : nodes[at].bridges) {
        if (other == parent) continue;
        if (behind == 0) behind = number_without(other, at) + 1;
        number ^= behind;
    }
    return number;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count = 0;
    int stem_count = 0;
    std::cin >> count >> stem_count;
    knots.resize(count + 1);
    nodes.resize(count + 1);
    std::vector<std::pair<int, int>> stems(stem_count);
    for (int stem = 0; stem < stem_count; ++stem) {
        auto& [from, to] = stems[stem];
        std::cin >> from >> to;
        knots[from].stems.emplace_back(to, stem);
        knots[to].stems.emplace_back(from, stem);
    }
    search(1, -1, 1);
    for (auto& [from, to] : stems) {
        from = knots[from].node;
        to = knots[to].node;
        if (from == to) {
            nodes[from].number ^= 1;
        } else {
            ++nodes[from].degree;
            ++nodes[to].degree;
        }
    }
    for (auto [from, to] : stems) {
        if (from == to) continue;
        if (nodes[to].degree == 1) std::swap(from, to);
        if (nodes[from].degree == 1) {
            nodes[from].hangs_from = to;
            nodes[to].number ^= nodes[from].number + 1;
        } else {
            nodes[from].bridges.emplace_back(to, 0);
            nodes[to].bridges.emplace_back(from, 0);
        }
    }
    std::vector<int> answer(count + 1);
    for (int at = 1; at <= count; ++at) answer[at] = number_without(at, 0);
    for (int at = 1; at <= count; ++at) {
        const int node = knots[at].node;
        const int parent = nodes[node].hangs_from;
        const int above = parent == 0 ? 0 : (answer[parent] ^ (answer[node] + 1)) + 1;
        std::cout << (answer[node] ^ above) << ' ';
    }
    std::cout << '\n';
}
