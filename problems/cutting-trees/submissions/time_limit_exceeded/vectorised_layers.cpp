// Too slow: searches all the joints with vector instructions for each layer of leaves that it folds away. O(n^2) on a
// deep tree.
#pragma GCC optimize("O3,unroll-loops")

#include <algorithm>
#include <iostream>
#include <vector>

#ifdef __x86_64__
#pragma GCC target("avx2")
#endif

std::vector<std::size_t> find_leaves(const std::vector<int>& degrees) {
    // Compares whole blocks first, since a loop that appends is not vectorised.
    constexpr std::size_t block = 256;
    std::vector<std::size_t> leaves;
    for (std::size_t begin = 2; begin < degrees.size(); begin += block) {
        const std::size_t end = std::min(begin + block, degrees.size());
        int matches = 0;
        for (std::size_t joint = begin; joint < end; ++joint) matches += degrees[joint] == 1;
        for (std::size_t joint = begin; matches != 0 && joint < end; ++joint) {
            if (degrees[joint] == 1) leaves.push_back(joint);
        }
    }
    return leaves;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> degrees(count + 1);
    std::vector<std::size_t> xor_of_neighbours(count + 1);
    for (std::size_t one = 0, other = 0; std::cin >> one >> other;) {
        ++degrees[one];
        ++degrees[other];
        xor_of_neighbours[one] ^= other;
        xor_of_neighbours[other] ^= one;
    }
    std::vector<std::size_t> numbers(count + 1);
    while (degrees[1] != 0) {
        for (const std::size_t leaf : find_leaves(degrees)) {
            const std::size_t parent = xor_of_neighbours[leaf];
            numbers[parent] ^= numbers[leaf] + 1;
            xor_of_neighbours[parent] ^= leaf;
            --degrees[parent];
            --degrees[leaf];
        }
    }
    std::cout << numbers[1] << '\n';
}
