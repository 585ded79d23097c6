// An array of n integers, all 0 at first, under additions to one element and sums of prefixes. Places count from 0.
// The sum of every range must fit in `Value`. O(n) memory, and O(log n) time per operation.
#pragma once

#include <bit>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <vector>

namespace xorjudge {

template <std::signed_integral Value>
class FenwickTree {
public:
    explicit FenwickTree(std::size_t count) : sums_(count + 1) {}

    std::size_t size() const { return sums_.size() - 1; }

    void add(std::size_t place, Value amount) {
        assert(place < size());
        for (std::size_t end = place + 1; end <= size(); end += lowest_bit(end)) sums_[end] += amount;
    }

    /// The sum of the places [0, end).
    Value sum_before(std::size_t end) const {
        assert(end <= size());
        Value sum = 0;
        for (; end > 0; end -= lowest_bit(end)) sum += sums_[end];
        return sum;
    }

    /// The largest `end` with `sum_before(end) <= limit`. Neither `limit` nor any element may be negative.
    /// If the elements are counts, this is the place of the item that has `limit` items before it, or n if none has.
    std::size_t longest_prefix_within(Value limit) const {
        assert(limit >= 0);
        std::size_t end = 0;
        for (std::size_t step = std::bit_floor(size()); step > 0; step /= 2) {
            if (end + step > size() || sums_[end + step] > limit) continue;
            end += step;
            limit -= sums_[end];
        }
        return end;
    }

private:
    static std::size_t lowest_bit(std::size_t value) { return value & (~value + 1); }

    std::vector<Value> sums_;  ///< Element `end` is the sum of the places [end - lowest_bit(end), end)
};

}  // namespace xorjudge
