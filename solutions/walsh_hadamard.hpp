// The Walsh-Hadamard transform, under which XOR convolution becomes pointwise multiplication.
//
// The length n is a power of two; any other throws. Each function takes O(n log n) time, and the transforms work in
// place. `Value` is a signed integer, a floating-point type, or Modular with an odd prime. For integers, a transform
// needs the sum of the magnitudes to fit, and a convolution n times the product of its two arrays' sums of magnitudes.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <stdexcept>
#include <vector>

namespace xorjudge {

/// Element s becomes the sum of all `values[x]`, each negated if `s & x` has an odd number of ones.
template <class Value>
void walsh_hadamard(std::vector<Value>& values) {
    if (!std::has_single_bit(values.size())) throw std::invalid_argument("the length must be a power of two");
    for (std::size_t half = 1; half < values.size(); half *= 2) {
        for (std::size_t block = 0; block < values.size(); block += 2 * half) {
            for (std::size_t place = block; place < block + half; ++place) {
                const Value without_bit = values[place];
                const Value with_bit = values[place + half];
                values[place] = without_bit + with_bit;
                values[place + half] = without_bit - with_bit;
            }
        }
    }
}

/// Transforming twice multiplies by n. Integers must be the transform of integers, so that n divides the results.
template <class Value>
void inverse_walsh_hadamard(std::vector<Value>& values) {
    walsh_hadamard(values);
    const auto length = static_cast<Value>(values.size());
    if constexpr (std::integral<Value>) {
        for (Value& value : values) value /= length;
    } else {
        const Value scale = Value{1} / length;
        for (Value& value : values) value *= scale;
    }
}

/// Element z is the sum of `left[x] * right[y]` over all `(x ^ y) == z`.
template <class Value>
std::vector<Value> xor_convolution(std::vector<Value> left, std::vector<Value> right) {
    if (left.size() != right.size()) throw std::invalid_argument("the lengths must be equal");
    walsh_hadamard(left);
    walsh_hadamard(right);
    for (std::size_t place = 0; place < left.size(); ++place) left[place] *= right[place];
    inverse_walsh_hadamard(left);
    return left;
}

}  // namespace xorjudge
