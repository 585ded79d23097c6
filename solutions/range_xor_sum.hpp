// An array under two operations: XOR a mask into a range, and add up a range. It is a segment tree with lazy masks,
// whose nodes count the ones in each bit. Ranges are [begin, end) with begin <= end <= n, and may be empty.
// Values and masks are below 2^Bits, with Bits from 1 to 32, and n is below 2^32.
// O(n Bits) time and memory to build, and O(Bits log n) time per operation.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace xorjudge {

template <std::size_t Bits>
requires(Bits >= 1 && Bits <= 32) class RangeXorSum {
public:
    explicit RangeXorSum(std::span<const std::uint32_t> values)
        : leaves_(std::bit_ceil(values.size())), nodes_(2 * leaves_) {
        for (std::size_t place = 0; place < values.size(); ++place) flip({leaves_ + place, place, 1}, values[place]);
        for (std::size_t node = leaves_ - 1; node > 0; --node) recount(node);
    }

    void apply_xor(std::size_t begin, std::size_t end, std::uint32_t mask) { apply_xor(root(), begin, end, mask); }

    std::uint64_t sum(std::size_t begin, std::size_t end) const { return sum(root(), begin, end, 0); }

private:
    struct Node {
        std::array<std::uint32_t, Bits> ones{};
        std::uint32_t pending = 0;  ///< Counted in this node, but not yet in its children
    };

    /// A node and the range that it covers.
    struct Segment {
        std::size_t node;
        std::size_t first;
        std::size_t length;

        Segment left() const { return {2 * node, first, length / 2}; }
        Segment right() const { return {2 * node + 1, first + length / 2, length / 2}; }
        bool misses(std::size_t begin, std::size_t end) const { return end <= first || first + length <= begin; }
        bool lies_in(std::size_t begin, std::size_t end) const { return begin <= first && first + length <= end; }
    };

    Segment root() const { return {1, 0, leaves_}; }

    void flip(Segment segment, std::uint32_t mask) {
        Node& node = nodes_[segment.node];
        node.pending ^= mask;
        for (; mask != 0; mask &= mask - 1) {
            std::uint32_t& ones = node.ones[static_cast<std::size_t>(std::countr_zero(mask))];
            ones = static_cast<std::uint32_t>(segment.length - ones);
        }
    }

    void recount(std::size_t node) {
        for (std::size_t bit = 0; bit < Bits; ++bit) {
            nodes_[node].ones[bit] = nodes_[2 * node].ones[bit] + nodes_[2 * node + 1].ones[bit];
        }
    }

    void apply_xor(Segment segment, std::size_t begin, std::size_t end, std::uint32_t mask) {
        if (segment.misses(begin, end)) return;
        if (segment.lies_in(begin, end)) return flip(segment, mask);
        const std::uint32_t pending = std::exchange(nodes_[segment.node].pending, 0);
        for (const Segment half : {segment.left(), segment.right()}) {
            flip(half, pending);
            apply_xor(half, begin, end, mask);
        }
        recount(segment.node);
    }

    /// `inherited` is the XOR of the masks pending above the segment. Passing it down keeps this function const.
    std::uint64_t sum(Segment segment, std::size_t begin, std::size_t end, std::uint32_t inherited) const {
        if (segment.misses(begin, end)) return 0;
        const Node& node = nodes_[segment.node];
        if (!segment.lies_in(begin, end)) {
            inherited ^= node.pending;
            return sum(segment.left(), begin, end, inherited) + sum(segment.right(), begin, end, inherited);
        }
        std::uint64_t total = 0;
        for (std::size_t bit = 0; bit < Bits; ++bit) {
            const std::uint64_t ones = (inherited >> bit & 1) != 0 ? segment.length - node.ones[bit] : node.ones[bit];
            total += ones << bit;
        }
        return total;
    }

    std::size_t leaves_;
    std::vector<Node> nodes_;
};

}  // namespace xorjudge
