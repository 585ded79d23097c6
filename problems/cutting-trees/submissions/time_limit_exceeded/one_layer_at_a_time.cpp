// Too slow: looks through all the joints for each layer of leaves that it folds away. O(n^2) on a deep tree.
#include <iostream>
#include <set>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<std::set<std::size_t>> neighbours(count + 1);
    for (std::size_t one = 0, other = 0; std::cin >> one >> other;) {
        neighbours[one].insert(other);
        neighbours[other].insert(one);
    }
    std::vector<std::size_t> numbers(count + 1);
    while (!neighbours[1].empty()) {
        std::vector<std::size_t> leaves;
        for (std::size_t joint = 2; joint <= count; ++joint) {
            if (neighbours[joint].size() == 1) leaves.push_back(joint);
        }
        for (const std::size_t leaf : leaves) {
            const std::size_t parent = *neighbours[leaf].begin();
            numbers[parent] ^= numbers[leaf] + 1;
            neighbours[parent].erase(leaf);
            neighbours[leaf].clear();
        }
    }
    std::cout << numbers[1] << '\n';
}
