// Random trees of several shapes, as lists of edges over the vertices 0 to n - 1. Each takes O(n).
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "generators/writer.hpp"

namespace xorjudge::setter {

struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const Edge&) const = default;
};

enum class TreeShape {
    uniform,      ///< Every labelled tree equally often; about sqrt(n) deep
    shallow,      ///< Each vertex's parent is any earlier vertex; about log(n) deep
    deep,         ///< Each vertex's parent is one of the four before it
    path,         ///< No branches
    star,         ///< One centre
    binary,       ///< Complete
    caterpillar,  ///< Half is a path, and the rest are leaves along it
    broom,        ///< Half is a path, and the rest are leaves at its end
};

/// Parses the name of a shape, for a generator that takes it as an argument.
inline TreeShape tree_shape(std::string_view name) {
    constexpr std::string_view names[] = {"uniform", "shallow", "deep",        "path",
                                          "star",    "binary",  "caterpillar", "broom"};
    int shape = 0;
    for (const std::string_view known : names) {
        if (known == name) return static_cast<TreeShape>(shape);
        ++shape;
    }
    throw Fault(concat(quote(name), " is not a tree shape; use one of ", quote_all(names)));
}

/// Relabels the vertices, and shuffles the edges and their two ends, so that nothing shows how a graph was built.
/// The first `kept` vertices keep their labels. Pass 1 to keep vertex 0 as the root.
inline void scramble(Random& random, std::size_t vertices, std::vector<Edge>& edges, std::size_t kept = 0) {
    ensure(kept <= vertices, "cannot keep ", kept, " of ", vertices, " names");
    std::vector<std::size_t> names = random_permutation(random, vertices - kept, kept);
    names.insert(names.begin(), kept, 0);
    for (std::size_t vertex = 0; vertex < kept; ++vertex) names[vertex] = vertex;
    for (Edge& edge : edges) {
        ensure(edge.from < vertices && edge.to < vertices, "the edge ", edge.from, "-", edge.to, " leaves the ",
               vertices, " vertices, which count from 0");
        edge = {names[edge.from], names[edge.to]};
        if (random.chance(1, 2)) std::swap(edge.from, edge.to);
    }
    shuffle(random, edges);
}

namespace detail {

/// Aldous's construction: once the vertices are renamed at random, this choice of parents is a uniform labelled tree.
inline std::size_t uniform_parent(Random& random, std::size_t vertex, std::size_t vertices) {
    return std::min(random.index(vertices), vertex - 1);
}

inline std::size_t parent_of(Random& random, std::size_t vertex, std::size_t vertices, TreeShape shape) {
    const std::size_t spine = (vertices + 1) / 2;
    switch (shape) {
        case TreeShape::uniform: return uniform_parent(random, vertex, vertices);
        case TreeShape::shallow: return random.index(vertex);
        case TreeShape::deep: return vertex - 1 - random.index(std::min<std::size_t>(vertex, 4));
        case TreeShape::path: return vertex - 1;
        case TreeShape::star: return 0;
        case TreeShape::binary: return (vertex - 1) / 2;
        case TreeShape::caterpillar: return vertex < spine ? vertex - 1 : random.index(spine);
        case TreeShape::broom: return std::min(vertex, spine) - 1;
    }
    throw Fault("unknown tree shape");
}

}  // namespace detail

/// Rooted at 0. Edge i goes from a parent to the vertex i + 1, and a parent is smaller than its child.
inline std::vector<Edge> rooted_tree(Random& random, std::size_t vertices, TreeShape shape = TreeShape::uniform) {
    detail::ensure_count(vertices);
    ensure(vertices > 0, "a tree needs at least one vertex");
    std::vector<Edge> edges;
    edges.reserve(vertices - 1);
    for (std::size_t vertex = 1; vertex < vertices; ++vertex) {
        edges.push_back({detail::parent_of(random, vertex, vertices, shape), vertex});
    }
    return edges;
}

/// A tree of the given shape, with its vertices relabelled and its edges shuffled.
inline std::vector<Edge> random_tree(Random& random, std::size_t vertices, TreeShape shape = TreeShape::uniform) {
    std::vector<Edge> edges = rooted_tree(random, vertices, shape);
    scramble(random, vertices, edges);
    return edges;
}

/// Writes a line with n, and then a line for each edge, with the vertices counted from 1.
inline void write_tree(Writer& out, const std::vector<Edge>& edges) {
    out.line(edges.size() + 1);
    for (const Edge& edge : edges) out.line(edge.from + 1, edge.to + 1);
}

}  // namespace xorjudge::setter
