// Boolean functions as reduced ordered binary decision diagrams, which share their nodes.
// A node tests one variable and leads to one node for each of its values. Variables are tested in increasing order, and
// no two nodes are alike, so two functions are equal exactly when they are the same node.
// Combining diagrams of s and t nodes takes O(st) expected time at worst, and recurses once for each variable.
// Sizes can grow exponentially, so the work is bounded: at most 2^31 pairs of nodes, and at most one new node per pair.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <unordered_map>
#include <utility>
#include <vector>

namespace xorjudge {

enum class Gate { and_gate, or_gate, xor_gate };

class DecisionDiagrams {
public:
    using Node = std::uint32_t;
    static constexpr Node zero = 0;
    static constexpr Node one = 1;

    struct TooMuchWork : std::runtime_error {
        TooMuchWork() : std::runtime_error("the decision diagrams need more pairs of nodes than their bound") {}
    };

    DecisionDiagrams(std::size_t variables, std::size_t max_pairs)
        : nodes_{{variables, zero, zero}, {variables, one, one}}, by_branches_(variables), max_pairs_(max_pairs) {}

    /// `index` is below the number of variables.
    Node variable(std::size_t index) { return make(index, zero, one); }

    /// Throws TooMuchWork if all calls together have combined more pairs than `max_pairs`.
    Node combine(Gate gate, Node left, Node right) {
        if (left > right) std::swap(left, right);
        if (left == right) return gate == Gate::xor_gate ? zero : left;
        if (left == zero) return gate == Gate::and_gate ? zero : right;
        if (left == one && gate != Gate::xor_gate) return gate == Gate::and_gate ? right : one;

        NodeByPair& results = results_[static_cast<std::size_t>(gate)];
        if (const auto known = results.find(key(left, right)); known != results.end()) return known->second;
        if (pairs_ == max_pairs_) throw TooMuchWork();
        ++pairs_;
        const std::size_t first = std::min(nodes_[left].variable, nodes_[right].variable);
        const Node if_clear = combine(gate, branch(left, first, false), branch(right, first, false));
        const Node if_set = combine(gate, branch(left, first, true), branch(right, first, true));
        return results[key(left, right)] = make(first, if_clear, if_set);
    }

    /// The lexicographically first values of the variables that make `function` true. O(variables).
    std::optional<std::vector<bool>> first_solution(Node function) const {
        if (function == zero) return std::nullopt;
        std::vector<bool> values(by_branches_.size());
        while (function != one) {
            const Test& test = nodes_[function];
            values[test.variable] = test.if_clear == zero;
            function = test.if_clear == zero ? test.if_set : test.if_clear;
        }
        return values;
    }

    std::size_t pairs_combined() const { return pairs_; }

private:
    struct Test {
        std::size_t variable;  // For the two constants, one past the last variable.
        Node if_clear;
        Node if_set;
    };
    using NodeByPair = std::unordered_map<std::uint64_t, Node>;

    static std::uint64_t key(Node first, Node second) { return std::uint64_t{first} << 32 | second; }

    Node branch(Node node, std::size_t index, bool value) const {
        const Test& test = nodes_[node];
        if (test.variable != index) return node;
        return value ? test.if_set : test.if_clear;
    }

    Node make(std::size_t index, Node if_clear, Node if_set) {
        if (if_clear == if_set) return if_clear;
        const auto next = static_cast<Node>(nodes_.size());
        const auto [entry, is_new] = by_branches_[index].try_emplace(key(if_clear, if_set), next);
        if (is_new) nodes_.push_back({index, if_clear, if_set});
        return entry->second;
    }

    std::vector<Test> nodes_;
    std::vector<NodeByPair> by_branches_;  // One table for each variable.
    std::array<NodeByPair, 3> results_;    // One table for each gate.
    std::size_t max_pairs_;
    std::size_t pairs_ = 0;
};

}  // namespace xorjudge
