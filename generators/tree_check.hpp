// Validates a tree that is listed edge by edge. n - 1 edges without a cycle are a tree, so the error points at the
// first edge that closes a cycle. O(n log n) time, without recursion.
#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

#include "generators/validator.hpp"

namespace xorjudge::setter {

/// Reads `vertices - 1` lines, which each start with two vertices counted from 1. `rest_of_line()` reads what follows
/// those, such as a weight.
template <class RestOfLine>
void validate_tree(Validator& in, std::size_t vertices, const RestOfLine& rest_of_line) {
    std::vector<std::size_t> leaders(vertices + 1);
    std::iota(leaders.begin(), leaders.end(), std::size_t{0});
    const auto leader_of = [&](std::size_t vertex) {
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    for (std::size_t edge = 1; edge < vertices; ++edge) {
        const std::size_t first = leader_of(in.integer<std::size_t>("u", 1, vertices));
        const std::size_t second = leader_of(in.integer<std::size_t>("v", 1, vertices));
        in.require(first != second, "this edge closes a cycle");
        leaders[first] = second;
        rest_of_line();
        in.newline();
    }
}

inline void validate_tree(Validator& in, std::size_t vertices) {
    validate_tree(in, vertices, [] {});
}

}  // namespace xorjudge::setter
