// Random simple graphs (undirected, with no loops or repeated edges) over the vertices 0 to n - 1.
// Edges are picked by number from all possible pairs, so m of them take O(n + m log n), whether sparse or complete.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "generators/trees.hpp"

namespace xorjudge::setter {
namespace detail {

inline std::uint64_t pair_count(std::uint64_t vertices) {
    return vertices * (vertices - 1) / 2;
}

/// Pairs are numbered from 0 in the order 0-1, 0-2, 1-2, 0-3, ...
inline Edge numbered_pair(std::size_t vertices, std::uint64_t number) {
    std::size_t larger = 1;
    for (std::size_t too_large = vertices; too_large - larger > 1;) {
        const std::size_t middle = (larger + too_large) / 2;
        (pair_count(middle) <= number ? larger : too_large) = middle;
    }
    return {static_cast<std::size_t>(number - pair_count(larger)), larger};
}

inline void ensure_edges_fit(std::size_t vertices, std::size_t edges) {
    ensure_count(vertices);
    ensure(edges <= pair_count(vertices), "a simple graph on ", vertices, " vertices has at most ",
           pair_count(vertices), " edges, not ", edges);
}

}  // namespace detail

/// A uniformly random simple graph of this size.
inline std::vector<Edge> random_graph(Random& random, std::size_t vertices, std::size_t edge_count) {
    detail::ensure_edges_fit(vertices, edge_count);
    std::vector<Edge> edges;
    if (edge_count == 0) return edges;
    const auto numbers = distinct_values<std::uint64_t>(random, edge_count, 0, detail::pair_count(vertices) - 1);
    edges.reserve(edge_count);
    for (const std::uint64_t number : numbers) edges.push_back(detail::numbered_pair(vertices, number));
    scramble(random, vertices, edges);
    return edges;
}

/// A spanning tree of the given shape, and further edges picked uniformly.
inline std::vector<Edge> connected_graph(Random& random, std::size_t vertices, std::size_t edge_count,
                                         TreeShape shape = TreeShape::uniform) {
    detail::ensure_edges_fit(vertices, edge_count);
    ensure(edge_count + 1 >= vertices, "a connected graph on ", vertices, " vertices has at least ", vertices - 1,
           " edges, not ", edge_count);
    std::vector<Edge> edges = rooted_tree(random, vertices, shape);
    if (edge_count > edges.size()) {
        // Each vertex has used one smaller neighbour, its parent, so the free pairs are those of one vertex fewer.
        const std::uint64_t free_pairs = detail::pair_count(vertices - 1);
        const auto numbers = distinct_values<std::uint64_t>(random, edge_count - edges.size(), 0, free_pairs - 1);
        edges.reserve(edge_count);
        for (const std::uint64_t number : numbers) {
            const Edge pair = detail::numbered_pair(vertices - 1, number);
            const Edge tree_edge = edges[pair.to];
            edges.push_back({pair.from < tree_edge.from ? pair.from : pair.from + 1, tree_edge.to});
        }
    }
    scramble(random, vertices, edges);
    return edges;
}

}  // namespace xorjudge::setter
