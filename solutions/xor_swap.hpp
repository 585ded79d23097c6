// Swaps two integers with no temporary. While one holds a ^ b, XOR with either value gives the other.
// Any values of any integer type. O(1).
#pragma once

#include <concepts>

namespace xorjudge {

/// The two may be the same object.
template <std::integral Integer>
constexpr void xor_swap(Integer& left, Integer& right) {
    // With one object under both names, the first step would erase the only copy of the value.
    if (&left == &right) return;
    left ^= right;
    right ^= left;
    left ^= right;
}

}  // namespace xorjudge
