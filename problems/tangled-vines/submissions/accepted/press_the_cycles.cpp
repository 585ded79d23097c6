// Each stem outside a breadth-first tree closes a cycle, which union-find presses into one node with loops. The rest is
// Hackenbush on the tree of bridges, with the root moved to each node in turn. O((n + m) alpha(n)).
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

#include "solutions/disjoint_sets.hpp"

struct Stem {
    int from = 0;
    int to = 0;
};

struct Tree {
    std::vector<int> order;  // parents come before their children
    std::vector<int> parent;
    std::vector<int> depth;
    std::vector<bool> has_stem;
};

Tree spanning_tree(int knots, const std::vector<Stem>& stems) {
    std::vector<std::vector<int>> stems_at(knots);
    for (int stem = 0; stem < std::ssize(stems); ++stem) {
        stems_at[stems[stem].from].push_back(stem);
        stems_at[stems[stem].to].push_back(stem);
    }
    Tree tree{.order = {0},
              .parent = std::vector<int>(knots),
              .depth = std::vector<int>(knots),
              .has_stem = std::vector<bool>(stems.size())};
    tree.depth[0] = 1;
    for (int next = 0; next < knots; ++next) {
        const int knot = tree.order[next];
        for (const int stem : stems_at[knot]) {
            const int other = stems[stem].from ^ stems[stem].to ^ knot;
            if (tree.depth[other] != 0) continue;
            tree.order.push_back(other);
            tree.parent[other] = knot;
            tree.depth[other] = tree.depth[knot] + 1;
            tree.has_stem[stem] = true;
        }
    }
    return tree;
}

// For each knot, the knot nearest to the root among those that are pressed together with it.
std::vector<int> press(const Tree& tree, const std::vector<Stem>& stems) {
    xorjudge::DisjointSets nodes(tree.order.size());
    std::vector<int> top(tree.order.size());
    std::iota(top.begin(), top.end(), 0);
    for (std::size_t stem = 0; stem < stems.size(); ++stem) {
        if (tree.has_stem[stem]) continue;
        int lower = top[nodes.find(stems[stem].from)];
        int upper = top[nodes.find(stems[stem].to)];
        while (lower != upper) {
            if (tree.depth[lower] < tree.depth[upper]) std::swap(lower, upper);
            const int above = top[nodes.find(tree.parent[lower])];
            nodes.unite(lower, above);
            top[nodes.find(above)] = above;
            lower = above;
        }
    }
    std::vector<int> node_of;
    for (std::size_t knot = 0; knot < top.size(); ++knot) node_of.push_back(top[nodes.find(knot)]);
    return node_of;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int knots = 0;
    int count = 0;
    std::cin >> knots >> count;
    std::vector<Stem> stems(count);
    for (Stem& stem : stems) {
        std::cin >> stem.from >> stem.to;
        --stem.from;
        --stem.to;
    }
    const Tree tree = spanning_tree(knots, stems);
    const std::vector<int> node_of = press(tree, stems);

    std::vector<int> number(knots);
    for (const Stem& stem : stems) {
        if (node_of[stem.from] == node_of[stem.to]) number[node_of[stem.from]] ^= 1;
    }
    for (int next = knots - 1; next > 0; --next) {
        const int knot = tree.order[next];
        if (node_of[knot] == knot) number[node_of[tree.parent[knot]]] ^= number[knot] + 1;
    }
    for (int next = 1; next < knots; ++next) {
        const int knot = tree.order[next];
        if (node_of[knot] != knot) continue;
        const int other_side = number[node_of[tree.parent[knot]]] ^ (number[knot] + 1);
        number[knot] ^= other_side + 1;
    }
    for (int knot = 0; knot < knots; ++knot) std::cout << number[node_of[knot]] << (knot + 1 < knots ? ' ' : '\n');
}
