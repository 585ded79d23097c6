// Adds an imaginary cable between the centres, and labels the cables at random so that the labels at each station have
// the XOR 0. Cables that separate the centres form a cut with the imaginary one, so their XOR is its label. O(m log m).
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

#include "solutions/disjoint_sets.hpp"

struct Station {
    std::uint64_t labels = 0;         // the XOR of the labels that its cables have so far
    std::size_t tree_cables = 0;      // how many of its cables still need a label
    std::size_t tree_neighbours = 0;  // the XOR of their other ends
};

// A tree cable at a leaf has only one possible label, and then leaves the tree.
void label_the_tree(std::vector<Station>& stations, std::vector<std::uint64_t>& labels) {
    for (std::size_t start = 0; start < stations.size(); ++start) {
        for (std::size_t leaf = start; stations[leaf].tree_cables == 1; leaf = stations[leaf].tree_neighbours) {
            Station& parent = stations[stations[leaf].tree_neighbours];
            labels.push_back(stations[leaf].labels);
            parent.labels ^= labels.back();
            parent.tree_neighbours ^= leaf;
            --parent.tree_cables;
            stations[leaf].tree_cables = 0;
        }
    }
}

std::int64_t count_dangerous_pairs(std::vector<std::uint64_t> labels, std::uint64_t imaginary) {
    std::sort(labels.begin(), labels.end());
    const std::int64_t cables = std::ssize(labels);
    std::int64_t ordered_pairs = 0;
    const std::int64_t bridges = std::count(labels.begin(), labels.end(), imaginary);
    for (const std::uint64_t label : labels) {
        if (label == imaginary) {
            ordered_pairs += cables - 1;
            continue;
        }
        ordered_pairs += bridges;
        if (label == 0) continue;  // Its partners would be those bridges again.
        const auto [first, last] = std::equal_range(labels.begin(), labels.end(), label ^ imaginary);
        ordered_pairs += last - first;
    }
    return ordered_pairs / 2;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    int cables = 0;
    std::cin >> count >> cables;
    std::mt19937_64 random(std::random_device{}());
    std::vector<Station> stations(count);
    const std::uint64_t imaginary = random();
    stations[0].labels = imaginary;
    stations[1].labels = imaginary;
    xorjudge::DisjointSets parts(count);
    std::vector<std::uint64_t> labels;
    for (int cable = 0; cable < cables; ++cable) {
        std::size_t first = 0;
        std::size_t second = 0;
        std::cin >> first >> second;
        Station& from = stations[--first];
        Station& to = stations[--second];
        if (parts.unite(first, second)) {
            ++from.tree_cables;
            ++to.tree_cables;
            from.tree_neighbours ^= second;
            to.tree_neighbours ^= first;
        } else {
            labels.push_back(random());
            from.labels ^= labels.back();
            to.labels ^= labels.back();
        }
    }
    label_the_tree(stations, labels);
    std::cout << count_dangerous_pairs(labels, imaginary) << '\n';
}
