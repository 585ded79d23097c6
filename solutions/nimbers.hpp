// Nim multiplication. With XOR as addition, it makes the numbers below 2, 4, 16, 256, 2^16, 2^32 and 2^64 into fields.
// Any 64-bit factors. A product takes 64 look-ups in a table of 64 KiB, which the first call fills.
#pragma once

#include <array>
#include <cstdint>

namespace xorjudge {
namespace detail {

/// With F = 2^half_bits, each factor is high * F + low, and F * F = F + F/2 in nim arithmetic. As in Karatsuba's
/// method, three products of halves give all four terms. A fourth multiplies by F/2.
template <class MultiplyHalves>
constexpr std::uint64_t nim_product_by_halves(std::uint64_t left, std::uint64_t right, int half_bits,
                                              const MultiplyHalves& multiply) {
    const std::uint64_t base = std::uint64_t{1} << half_bits;
    const std::uint64_t left_high = left >> half_bits;
    const std::uint64_t left_low = left & (base - 1);
    const std::uint64_t right_high = right >> half_bits;
    const std::uint64_t right_low = right & (base - 1);
    const std::uint64_t lows = multiply(left_low, right_low);
    const std::uint64_t highs = multiply(left_high, right_high);
    const std::uint64_t sums = multiply(left_high ^ left_low, right_high ^ right_low);
    return ((sums ^ lows) << half_bits) ^ lows ^ multiply(highs, base / 2);
}

class ByteNimProducts {
public:
    /// Each field's table is built from that of the field before it.
    ByteNimProducts() {
        products_[1][1] = 1;
        for (int half_bits = 1; half_bits < 8; half_bits *= 2) {
            const std::uint64_t size = std::uint64_t{1} << (2 * half_bits);
            for (std::uint64_t left = 0; left < size; ++left) {
                for (std::uint64_t right = 0; right < size; ++right) {
                    products_[left][right] =
                        static_cast<std::uint8_t>(nim_product_by_halves(left, right, half_bits, *this));
                }
            }
        }
    }

    std::uint64_t operator()(std::uint64_t left, std::uint64_t right) const { return products_[left][right]; }

private:
    std::array<std::array<std::uint8_t, 256>, 256> products_{};
};

}  // namespace detail

inline std::uint64_t nim_product(std::uint64_t left, std::uint64_t right) {
    static const detail::ByteNimProducts multiply_8;
    const auto doubled = [](int half_bits, const auto& multiply) {
        return [half_bits, &multiply](std::uint64_t first, std::uint64_t second) {
            return detail::nim_product_by_halves(first, second, half_bits, multiply);
        };
    };
    const auto multiply_16 = doubled(8, multiply_8);
    const auto multiply_32 = doubled(16, multiply_16);
    return detail::nim_product_by_halves(left, right, 32, multiply_32);
}

}  // namespace xorjudge
