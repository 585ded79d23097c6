// The XOR of a path is the XOR of its two ends' paths to the root, since the part that those share cancels. O(n + q).
#include <iostream>
#include <vector>

#include "solutions/tree_path_xor.hpp"

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t questions = 0;
    std::cin >> count >> questions;
    std::vector<xorjudge::TreePathXor::Edge> cables(count - 1);
    for (auto& [from, to, key] : cables) {
        std::cin >> from >> to >> key;
        --from;
        --to;
    }
    const xorjudge::TreePathXor paths(cables);
    for (std::size_t question = 0; question < questions; ++question) {
        std::size_t source = 0;
        std::size_t target = 0;
        std::cin >> source >> target;
        std::cout << paths.between(source - 1, target - 1) << '\n';
    }
}
