// The one value without a partner. XOR ignores order and x ^ x = 0, so the pairs cancel and that value is left.
// Any 64-bit values. O(n) time, O(1) memory.
#pragma once

#include <cstdint>
#include <span>

namespace xorjudge {

/// Exactly one value must occur an odd number of times.
constexpr std::uint64_t lonely_integer(std::span<const std::uint64_t> values) {
    std::uint64_t unpaired = 0;
    for (const std::uint64_t value : values) unpaired ^= value;
    return unpaired;
}

}  // namespace xorjudge
