// Disjoint sets (union-find), with union by size and path halving. Nothing recurses.
#pragma once

#include <cassert>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace xorjudge {

// A partition of the elements 0 to count - 1, which starts with each element alone. Construction takes O(count) time,
// and every other operation takes amortised O(alpha(count)).
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parent_(count), size_(count, 1) {
        std::iota(parent_.begin(), parent_.end(), std::size_t{0});
    }

    // The member that stands for the element's set. Only `unite` changes it.
    std::size_t find(std::size_t element) {
        assert(element < parent_.size());
        while (parent_[element] != element) {
            parent_[element] = parent_[parent_[element]];
            element = parent_[element];
        }
        return element;
    }

    // Joins the sets of two elements. Returns false if they were in one set already.
    bool unite(std::size_t first, std::size_t second) {
        std::size_t larger = find(first);
        std::size_t smaller = find(second);
        if (larger == smaller) return false;
        if (size_[larger] < size_[smaller]) std::swap(larger, smaller);
        parent_[smaller] = larger;
        size_[larger] += size_[smaller];
        return true;
    }

    // The number of members of the element's set.
    std::size_t size(std::size_t element) { return size_[find(element)]; }

private:
    std::vector<std::size_t> parent_;
    std::vector<std::size_t> size_;  // up to date only for the members that stand for a set
};

}  // namespace xorjudge
