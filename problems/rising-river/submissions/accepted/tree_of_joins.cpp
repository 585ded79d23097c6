// Kruskal's algorithm from the highest road down builds a tree of joins. A question is answered at the lowest common
// ancestor, which one jump pointer for each node finds. O(m log m + q log n).
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

#include "solutions/disjoint_sets.hpp"

struct Road {
    std::size_t from = 0;
    std::size_t to = 0;
    int height = 0;
};

// The villages come first, and each node comes before its parent. The root is its own parent.
struct Node {
    int height = 0;
    std::size_t villages = 1;
    std::size_t parent = 0;
    std::size_t jump = 0;  // an ancestor at a distance of the form 2^k - 1, which depends only on the depth
    std::size_t depth = 0;
};

std::vector<Node> tree_of_joins(std::size_t villages, std::vector<Road> roads) {
    std::ranges::sort(roads, std::ranges::greater{}, &Road::height);
    std::vector<Node> nodes(villages);
    xorjudge::DisjointSets groups(villages);
    std::vector<std::size_t> node_of_group(villages);
    std::iota(node_of_group.begin(), node_of_group.end(), std::size_t{0});
    for (const Road& road : roads) {
        const std::size_t first = groups.find(road.from - 1);
        const std::size_t second = groups.find(road.to - 1);
        if (!groups.unite(first, second)) continue;
        const std::size_t join = nodes.size();
        nodes[node_of_group[first]].parent = join;
        nodes[node_of_group[second]].parent = join;
        node_of_group[groups.find(first)] = join;
        nodes.push_back({.height = road.height, .villages = groups.size(first), .parent = join, .jump = join});
    }
    for (auto node = nodes.rbegin() + 1; node != nodes.rend(); ++node) {
        const Node& parent = nodes[node->parent];
        const Node& above = nodes[parent.jump];
        const bool jumps_are_equal = parent.depth - above.depth == above.depth - nodes[above.jump].depth;
        node->jump = jumps_are_equal ? above.jump : node->parent;
        node->depth = parent.depth + 1;
        if (node->height == parent.height) node->villages = parent.villages;
    }
    return nodes;
}

std::size_t common_ancestor(const std::vector<Node>& nodes, std::size_t first, std::size_t second) {
    if (nodes[first].depth < nodes[second].depth) std::swap(first, second);
    while (nodes[first].depth > nodes[second].depth) {
        const Node& node = nodes[first];
        first = nodes[node.jump].depth >= nodes[second].depth ? node.jump : node.parent;
    }
    while (first != second) {
        const bool can_jump = nodes[first].jump != nodes[second].jump;
        first = can_jump ? nodes[first].jump : nodes[first].parent;
        second = can_jump ? nodes[second].jump : nodes[second].parent;
    }
    return first;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t villages = 0;
    std::size_t road_count = 0;
    int questions = 0;
    std::cin >> villages >> road_count >> questions;
    std::vector<Road> roads(road_count);
    for (Road& road : roads) std::cin >> road.from >> road.to >> road.height;
    const std::vector<Node> nodes = tree_of_joins(villages, roads);
    for (int question = 0; question < questions; ++question) {
        std::size_t first = 0;
        std::size_t second = 0;
        std::cin >> first >> second;
        const Node& join = nodes[common_ancestor(nodes, first - 1, second - 1)];
        std::cout << join.height << ' ' << join.villages << '\n';
    }
}
