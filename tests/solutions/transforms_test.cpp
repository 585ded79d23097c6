// Residues against plain remainders, and the transform and convolution against their defining sums.
#include <gtest/gtest.h>

#include <bit>
#include <stdexcept>
#include <vector>

#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "solutions/modular.hpp"
#include "solutions/walsh_hadamard.hpp"

namespace xorjudge {
namespace {

template <std::uint32_t Modulus>
void expect_residues_like_remainders() {
    const auto remainder = [](std::int64_t value) { return (value % Modulus + Modulus) % Modulus; };
    setter::Random random(Modulus);
    auto values = setter::random_array(random, 20, INT64_MIN, INT64_MAX);
    values.insert(values.end(), {0, 1, -1, Modulus, INT64_MIN, INT64_MAX});
    for (const std::int64_t left : values) {
        const Modular<Modulus> residue = left;
        ASSERT_EQ(residue.value(), remainder(left));
        ASSERT_EQ((-residue).value(), remainder(-remainder(left)));
        for (const std::int64_t right : values) {
            ASSERT_EQ((residue + right).value(), remainder(remainder(left) + remainder(right)));
            ASSERT_EQ((residue - right).value(), remainder(remainder(left) - remainder(right)));
            ASSERT_EQ((residue * right).value(), remainder(remainder(left) * remainder(right)));
            ASSERT_EQ(residue == right, remainder(left) == remainder(right));
        }
        std::int64_t power = remainder(1);
        for (std::uint64_t exponent = 0; exponent < 20; ++exponent, power = remainder(power * remainder(left))) {
            ASSERT_EQ(residue.power(exponent).value(), power);
        }
    }
    ASSERT_EQ(Modular<Modulus>(UINT64_MAX).value(), UINT64_MAX % Modulus);
}

template <class Value>
void expect_transforms_like_their_sums(std::int32_t magnitude) {
    setter::Random random(1);
    const auto random_values = [&](std::size_t length) {
        const auto integers = setter::random_array<std::int32_t>(random, length, -magnitude, magnitude);
        return std::vector<Value>(integers.begin(), integers.end());
    };
    for (std::size_t length = 1; length <= 64; length *= 2) {
        const std::vector<Value> left = random_values(length);
        const std::vector<Value> right = random_values(length);
        std::vector<Value> signed_sums(length);
        std::vector<Value> convolution(length);
        for (std::size_t x = 0; x < length; ++x) {
            for (std::size_t y = 0; y < length; ++y) {
                signed_sums[y] += std::popcount(x & y) % 2 == 1 ? -left[x] : left[x];
                convolution[x ^ y] += left[x] * right[y];
            }
        }
        std::vector<Value> values = left;
        walsh_hadamard(values);
        ASSERT_EQ(values, signed_sums);
        inverse_walsh_hadamard(values);
        ASSERT_EQ(values, left);
        ASSERT_EQ(xor_convolution(left, right), convolution);
    }
}

TEST(Modular, AgreesWithRemaindersFromTheSmallestModulusToTheLargest) {
    expect_residues_like_remainders<1>();
    expect_residues_like_remainders<2>();
    expect_residues_like_remainders<12>();
    expect_residues_like_remainders<998'244'353>();
    expect_residues_like_remainders<1U << 31>();
}

TEST(Modular, DivisionUndoesMultiplication) {
    for (int divisor = 1; divisor < 101; ++divisor) {
        ASSERT_EQ((Modular<101>(divisor).inverse() * divisor).value(), 1U);
        ASSERT_EQ((Modular<INT32_MAX>(-7) * divisor / divisor).value(), INT32_MAX - 7U);
    }
    EXPECT_EQ(Modular<2>(1).inverse().value(), 1U);
}

TEST(Modular, UsesAll64BitsOfAnExponent) {
    const Modular<101> base = 2;
    EXPECT_EQ(base.power(UINT64_MAX), base.power(UINT64_MAX % 100));
}

TEST(WalshHadamard, AgreesWithTheDefiningSumsOnIntegersRealsAndResidues) {
    expect_transforms_like_their_sums<std::int64_t>(1'000'000);
    expect_transforms_like_their_sums<double>(1000);  // Small integers and powers of two, so nothing is rounded
    expect_transforms_like_their_sums<Modular<3>>(1);
    expect_transforms_like_their_sums<Modular<998'244'353>>(INT32_MAX);
}

TEST(WalshHadamard, RefusesLengthsThatAreUnequalOrNotPowersOfTwo) {
    for (const std::size_t length : {0U, 3U, 6U}) {
        std::vector<int> values(length);
        EXPECT_THROW(walsh_hadamard(values), std::invalid_argument);
        EXPECT_THROW(inverse_walsh_hadamard(values), std::invalid_argument);
    }
    EXPECT_THROW(xor_convolution(std::vector<int>(2), std::vector<int>(4)), std::invalid_argument);
}

}  // namespace
}  // namespace xorjudge
