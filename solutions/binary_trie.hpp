// A multiset of integers of `bits` bits (0 to 64), stored from the highest bit down, that answers questions about
// their XORs with a key. One high bit outweighs all lower ones, so each question is one walk from the root.
//
// Every operation takes O(bits). An insertion adds at most `bits` nodes of 12 bytes, which an erasure does not free.
// It holds fewer than 2^32 values and nodes. It throws if a value or key has too many bits, and if an
// empty trie is asked for a minimum or maximum.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace xorjudge {

class BinaryTrie {
public:
    /// A subtree: the values that share a prefix. Use it to write your own traversal. An insertion invalidates it.
    struct Branch {
        std::uint32_t node;
        /// The number of bits below the prefix.
        int bits;
    };

    explicit BinaryTrie(int bits) : bits_(bits) {
        if (bits < 0 || bits > 64) throw std::invalid_argument("a trie has 0 to 64 bits");
    }

    void insert(std::uint64_t value) {
        check_width(value);
        std::uint32_t node = root_node;
        ++nodes_[node].size;
        for (int bit = bits_ - 1; bit >= 0; --bit) {
            const bool side = has_bit(value, bit);
            if (nodes_[node].children[side] == empty_node) {
                nodes_.emplace_back();
                nodes_[node].children[side] = static_cast<std::uint32_t>(nodes_.size() - 1);
            }
            node = nodes_[node].children[side];
            ++nodes_[node].size;
        }
    }

    /// Removes one copy, and says whether there was one.
    bool erase(std::uint64_t value) {
        if (count(value) == 0) return false;
        for (Branch branch = root();; branch = child(branch, next_bit(value, branch))) {
            --nodes_[branch.node].size;
            if (branch.bits == 0) return true;
        }
    }

    std::size_t size() const { return size(root()); }

    std::size_t count(std::uint64_t value) const {
        check_width(value);
        Branch branch = root();
        while (branch.bits > 0) branch = child(branch, next_bit(value, branch));
        return size(branch);
    }

    /// The smallest `key ^ value`.
    std::uint64_t min_xor(std::uint64_t key) const { return min_xor(key, root()); }

    /// The largest `key ^ value`: the value farthest from a key is the nearest to its complement.
    std::uint64_t max_xor(std::uint64_t key) const { return all_ones() ^ min_xor(key ^ all_ones()); }

    /// How many values have `(key ^ value) < bound`. The bound may have any width.
    std::size_t count_xor_below(std::uint64_t key, std::uint64_t bound) const {
        check_width(key);
        if (bound > all_ones()) return size();
        std::size_t below = 0;
        for (Branch branch = root(); branch.bits > 0; branch = child(branch, next_bit(key ^ bound, branch))) {
            if (next_bit(bound, branch)) below += size(child(branch, next_bit(key, branch)));
        }
        return below;
    }

    Branch root() const { return {root_node, bits_}; }

    /// The part of `branch`, perhaps empty, whose next bit is `side`. Needs `branch.bits > 0`.
    Branch child(Branch branch, bool side) const { return {nodes_[branch.node].children[side], branch.bits - 1}; }

    std::size_t size(Branch branch) const { return nodes_[branch.node].size; }

    /// The smallest `key ^ value` within `branch`, counting only the bits below its prefix.
    std::uint64_t min_xor(std::uint64_t key, Branch branch) const {
        check_width(key);
        if (size(branch) == 0) throw std::out_of_range("there is no value to XOR with");
        std::uint64_t smallest = 0;
        while (branch.bits > 0) {
            const bool side = next_bit(key, branch);
            const bool differs = size(child(branch, side)) == 0;
            smallest = smallest << 1 | std::uint64_t{differs};
            branch = child(branch, side != differs);
        }
        return smallest;
    }

private:
    struct Node {
        std::array<std::uint32_t, 2> children{};
        std::uint32_t size = 0;
    };

    // A missing child points to the empty node, whose children are itself, so traversals need no null checks.
    static constexpr std::uint32_t empty_node = 0;
    static constexpr std::uint32_t root_node = 1;

    static bool has_bit(std::uint64_t value, int bit) { return (value >> bit & 1) != 0; }
    static bool next_bit(std::uint64_t value, Branch branch) { return has_bit(value, branch.bits - 1); }

    std::uint64_t all_ones() const { return bits_ == 0 ? 0 : UINT64_MAX >> (64 - bits_); }

    void check_width(std::uint64_t value) const {
        if (value > all_ones()) throw std::out_of_range("the value has more bits than the trie");
    }

    int bits_;
    std::vector<Node> nodes_ = std::vector<Node>(2);
};

}  // namespace xorjudge
