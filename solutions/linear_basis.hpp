// The span of 64-bit words over GF(2): every value that is the XOR of some subset of them, the empty one included.
// It keeps at most one word for each leading bit. Any 64-bit values; each operation takes at most 64 steps.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace xorjudge {

class LinearBasis {
public:
    /// Adds `value`. Returns false if it was already in the span.
    constexpr bool insert(std::uint64_t value) {
        value = reduce(value);
        if (value == 0) return false;
        by_leading_bit_[leading_bit(value)] = value;
        ++rank_;
        return true;
    }

    constexpr bool contains(std::uint64_t value) const { return reduce(value) == 0; }

    /// The span holds 2^rank values.
    constexpr std::size_t rank() const { return rank_; }

    /// The largest `start ^ value` over the span. Each word decides its leading bit, which no later word can change.
    constexpr std::uint64_t largest(std::uint64_t start = 0) const {
        for (std::size_t bit = 64; bit-- > 0;) start = std::max(start, start ^ by_leading_bit_[bit]);
        return start;
    }

    /// The smallest `start ^ value` over the span.
    constexpr std::uint64_t smallest(std::uint64_t start) const { return ~largest(~start); }

private:
    static constexpr std::size_t leading_bit(std::uint64_t value) {
        return static_cast<std::size_t>(63 - std::countl_zero(value));
    }

    /// Cancels leading bits until none is left, or one has no word to cancel it.
    constexpr std::uint64_t reduce(std::uint64_t value) const {
        while (value != 0 && by_leading_bit_[leading_bit(value)] != 0) value ^= by_leading_bit_[leading_bit(value)];
        return value;
    }

    std::array<std::uint64_t, 64> by_leading_bit_{};
    std::size_t rank_ = 0;
};

}  // namespace xorjudge
