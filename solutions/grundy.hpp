// Grundy numbers. Where both players have the same moves and a player who cannot move loses, each position plays like
// one Nim pile, whose size is the mex of the positions it can move to. Games played side by side combine by XOR.
// Nothing here recurses, so sizes are limited only by memory. Each function states its own time.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace xorjudge {

/// For the positions 0 to count - 1. `for_each_move(position, visit)` calls `visit(next)` for each move, and `next`
/// must be below `position`. O(count + moves) time and O(count) memory.
template <class ForEachMove>
std::vector<std::size_t> grundy_numbers(std::size_t count, const ForEachMove& for_each_move) {
    std::vector<std::size_t> numbers(count);
    // Marking a number with the position that reached it saves clearing the marks. No number exceeds its position.
    std::vector<std::size_t> reached_from(count, count);
    for (std::size_t position = 0; position < count; ++position) {
        for_each_move(position, [&](std::size_t next) { reached_from[numbers[next]] = position; });
        while (reached_from[numbers[position]] == position) ++numbers[position];
    }
    return numbers;
}

/// For the piles 0 to `largest_pile`, where a move takes one of the positive `amounts`, which may be in any order.
/// O(largest_pile * amounts) time.
inline std::vector<std::size_t> subtraction_grundy_numbers(std::span<const std::size_t> amounts,
                                                           std::size_t largest_pile) {
    return grundy_numbers(largest_pile + 1, [&](std::size_t pile, const auto& visit) {
        for (const std::size_t amount : amounts) {
            if (amount <= pile) visit(pile - amount);
        }
    });
}

/// Green Hackenbush: a move cuts an edge, and removes the part that is cut off from the root. The edges form a tree on
/// the vertices 0 to edges.size(), with the root 0, in any order and direction. O(n) time and memory.
inline std::size_t hackenbush_grundy_number(std::span<const std::pair<std::size_t, std::size_t>> edges) {
    struct Vertex {
        std::size_t degree = 0;
        std::size_t neighbours = 0;  ///< Their XOR, which for a leaf is its parent
        std::size_t number = 0;
    };
    std::vector<Vertex> vertices(edges.size() + 1);
    for (const auto& [one, other] : edges) {
        ++vertices[one].degree;
        ++vertices[other].degree;
        vertices[one].neighbours ^= other;
        vertices[other].neighbours ^= one;
    }
    for (std::size_t start = 1; start < vertices.size(); ++start) {
        for (std::size_t leaf = start; leaf != 0 && vertices[leaf].degree == 1; leaf = vertices[leaf].neighbours) {
            Vertex& parent = vertices[vertices[leaf].neighbours];
            parent.number ^= vertices[leaf].number + 1;
            parent.neighbours ^= leaf;
            --parent.degree;
            vertices[leaf].degree = 0;
        }
    }
    return vertices[0].number;
}

}  // namespace xorjudge
