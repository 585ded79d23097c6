// Addition from XOR, AND and a shift: a ^ b is the sum without its carries, and (a & b) << 1 is those carries.
// Any 32-bit values; the sum wraps round. The lowest carry moves left each round, so there are at most 32 rounds.
#pragma once

#include <cstdint>

namespace xorjudge {

struct CarryAddition {
    std::int32_t sum = 0;
    int rounds = 0;  ///< From 0, when the second operand is 0, to 32

    bool operator==(const CarryAddition&) const = default;
};

constexpr CarryAddition add_without_plus(std::int32_t left, std::int32_t right) {
    auto sum = static_cast<std::uint32_t>(left);
    auto carries = static_cast<std::uint32_t>(right);
    int rounds = 0;
    for (; carries != 0; ++rounds) {
        const std::uint32_t both = sum & carries;
        sum ^= carries;
        carries = both << 1;
    }
    return {static_cast<std::int32_t>(sum), rounds};
}

}  // namespace xorjudge
