// Wrong: it XORs the mask into a node's sum, as if XOR distributed over addition.
#include <bit>
#include <cstdint>
#include <iostream>
#include <utility>
#include <vector>

struct Node {
    std::uint64_t total = 0;
    std::uint32_t pending = 0;
};

// A node covers the lamps [low, high), and an operation the lamps [begin, end).
struct Tree {
    std::vector<Node> nodes;

    void flip(std::size_t node, std::uint32_t mask) {
        nodes[node].total ^= mask;
        nodes[node].pending ^= mask;
    }

    void push(std::size_t node) {
        const std::uint32_t mask = std::exchange(nodes[node].pending, 0);
        if (mask == 0) return;
        flip(2 * node, mask);
        flip(2 * node + 1, mask);
    }

    void pull(std::size_t node) { nodes[node].total = nodes[2 * node].total + nodes[2 * node + 1].total; }

    void update(std::size_t node, std::size_t low, std::size_t high, std::size_t begin, std::size_t end,
                std::uint32_t mask) {
        if (end <= low || high <= begin) return;
        if (begin <= low && high <= end) return flip(node, mask);
        const std::size_t middle = (low + high) / 2;
        push(node);
        update(2 * node, low, middle, begin, end, mask);
        update(2 * node + 1, middle, high, begin, end, mask);
        pull(node);
    }

    std::uint64_t sum(std::size_t node, std::size_t low, std::size_t high, std::size_t begin, std::size_t end) {
        if (end <= low || high <= begin) return 0;
        if (begin <= low && high <= end) return nodes[node].total;
        const std::size_t middle = (low + high) / 2;
        push(node);
        return sum(2 * node, low, middle, begin, end) + sum(2 * node + 1, middle, high, begin, end);
    }
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::size_t count = 0;
    std::size_t operations = 0;
    std::cin >> count >> operations;
    std::vector<std::uint32_t> lamps(count);
    for (std::uint32_t& lamp : lamps) std::cin >> lamp;
    const std::size_t leaves = std::bit_ceil(count);
    Tree tree{std::vector<Node>(2 * leaves)};
    for (std::size_t lamp = 0; lamp < count; ++lamp) tree.flip(leaves + lamp, lamps[lamp]);
    for (std::size_t node = leaves - 1; node > 0; --node) tree.pull(node);
    for (std::size_t operation = 0; operation < operations; ++operation) {
        int kind = 0;
        std::size_t first = 0;
        std::size_t last = 0;
        std::cin >> kind >> first >> last;
        if (kind == 1) {
            std::uint32_t mask = 0;
            std::cin >> mask;
            tree.update(1, 0, leaves, first - 1, last, mask);
        } else {
            std::cout << tree.sum(1, 0, leaves, first - 1, last) << '\n';
        }
    }
}
