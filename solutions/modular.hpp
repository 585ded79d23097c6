// Integers modulo a constant from 1 to 2^31, as in `using Residue = Modular<998244353>`. Any integer of up to 64 bits
// converts to one, negative ones included. Sums and products take O(1), `power` O(log exponent), and `inverse` and
// division O(log Modulus). The last two need a prime modulus and a value other than 0.
#pragma once

#include <concepts>
#include <cstdint>

namespace xorjudge {

template <std::uint32_t Modulus>
class Modular {
    static_assert(Modulus >= 1 && Modulus <= std::uint32_t{1} << 31, "the sum of two residues must fit in 32 bits");

public:
    constexpr Modular() = default;

    // Implicit, so that `2 * x + 1` reads as it does on paper.
    template <std::integral Integer>
    // cppcheck-suppress noExplicitConstructor
    constexpr Modular(Integer integer) : value_(reduce(integer)) {}

    /// In [0, Modulus).
    constexpr std::uint32_t value() const { return value_; }

    constexpr Modular& operator+=(Modular other) {
        value_ += other.value_;
        if (value_ >= Modulus) value_ -= Modulus;
        return *this;
    }

    constexpr Modular& operator-=(Modular other) {
        value_ += Modulus - other.value_;
        if (value_ >= Modulus) value_ -= Modulus;
        return *this;
    }

    constexpr Modular& operator*=(Modular other) {
        value_ = reduce(std::uint64_t{value_} * other.value_);
        return *this;
    }

    constexpr Modular& operator/=(Modular other) { return *this *= other.inverse(); }

    constexpr Modular operator-() const { return Modular{} -= *this; }
    friend constexpr Modular operator+(Modular left, Modular right) { return left += right; }
    friend constexpr Modular operator-(Modular left, Modular right) { return left -= right; }
    friend constexpr Modular operator*(Modular left, Modular right) { return left *= right; }
    friend constexpr Modular operator/(Modular left, Modular right) { return left /= right; }
    friend constexpr bool operator==(Modular left, Modular right) { return left.value_ == right.value_; }

    /// 0 to the power 0 is 1.
    constexpr Modular power(std::uint64_t exponent) const {
        Modular result = 1;
        for (Modular square = *this; exponent != 0; exponent >>= 1, square *= square) {
            if ((exponent & 1) != 0) result *= square;
        }
        return result;
    }

    /// By Fermat's little theorem.
    constexpr Modular inverse() const { return power(Modulus - 2); }

private:
    template <std::integral Integer>
    static constexpr std::uint32_t reduce(Integer integer) {
        if constexpr (std::signed_integral<Integer>) {
            const std::int64_t remainder = std::int64_t{integer} % std::int64_t{Modulus};
            return static_cast<std::uint32_t>(remainder < 0 ? remainder + Modulus : remainder);
        } else {
            return static_cast<std::uint32_t>(std::uint64_t{integer} % Modulus);
        }
    }

    std::uint32_t value_ = 0;
};

}  // namespace xorjudge
