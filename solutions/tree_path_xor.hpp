// The XOR of the weights on any path of a tree. It needs no common ancestor: the part that two paths from the root
// share cancels. The n - 1 edges must form a tree on the vertices 0 to n - 1; weights have 64 bits.
// O(n) time and memory to build, without recursion, and O(1) time per query.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace xorjudge {

class TreePathXor {
public:
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        std::uint64_t weight = 0;
    };

    explicit TreePathXor(std::span<const Edge> edges) : from_root_(edges.size() + 1) {
        std::vector<std::vector<Edge>> leaving(from_root_.size());
        for (const Edge& edge : edges) {
            leaving[edge.from].push_back(edge);
            leaving[edge.to].push_back({edge.to, edge.from, edge.weight});
        }
        for (std::vector<Edge> to_cross = leaving[0]; !to_cross.empty();) {
            const Edge edge = to_cross.back();
            to_cross.pop_back();
            from_root_[edge.to] = from_root_[edge.from] ^ edge.weight;
            for (const Edge& next : leaving[edge.to]) {
                if (next.to != edge.from) to_cross.push_back(next);
            }
        }
    }

    std::uint64_t between(std::size_t first, std::size_t second) const {
        return from_root_[first] ^ from_root_[second];
    }

private:
    std::vector<std::uint64_t> from_root_;
};

}  // namespace xorjudge
