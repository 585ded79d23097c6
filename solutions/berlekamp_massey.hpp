// Linear recurrences over GF(2), which are the sequences that a shift register with XOR feedback makes: finding the
// shortest recurrence of some bits (the Berlekamp-Massey algorithm), and jumping far ahead in one.
//
// A recurrence of length d is a list of d taps. It says that bit i, for every i >= d, is the XOR of the bits i - 1 - j
// for which taps[j] is set. The last taps may be clear, and the empty recurrence makes only zeros.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace xorjudge {
namespace detail {

/// A polynomial over GF(2), with room for at least the powers 0 to `degree`. Powers that do not fit are dropped.
class Gf2Polynomial {
public:
    explicit Gf2Polynomial(std::size_t degree) : words_(degree / 64 + 1) {}

    bool has(std::size_t power) const { return (words_[power / 64] >> power % 64 & 1) != 0; }

    void add_term(std::size_t power, bool coefficient = true) {
        words_[power / 64] ^= std::uint64_t{coefficient} << power % 64;
    }

    /// Adds `other` times x^shift. `other` must be a different object.
    void add_shifted(const Gf2Polynomial& other, std::size_t shift) {
        const std::size_t skipped = shift / 64;
        const std::size_t end = std::min(words_.size(), skipped + other.words_.size());
        std::uint64_t carry = 0;
        for (std::size_t place = skipped; place < end; ++place) {
            const std::uint64_t word = other.words_[place - skipped];
            words_[place] ^= word << shift % 64 | carry;
            carry = word >> 1 >> (63 - shift % 64);  // In two steps, because a shift by 64 is undefined.
        }
        if (end < words_.size()) words_[end] ^= carry;
    }

private:
    std::vector<std::uint64_t> words_;
};

}  // namespace detail

/// The taps of a shortest recurrence that `bits` follow. If the bits begin a sequence that has a recurrence of at most
/// half their number, then the result holds for that whole sequence. O(n + n^2 / 64) for n bits.
inline std::vector<bool> shortest_recurrence(const std::vector<bool>& bits) {
    // `rule` is 1 + taps[0] x + taps[1] x^2 + ..., and `errors` is its product with the bits. From the recurrence's
    // length on, that product has a term exactly where the rule predicts the wrong bit.
    struct Attempt {
        detail::Gf2Polynomial rule;
        detail::Gf2Polynomial errors;
    };
    Attempt current{.rule = detail::Gf2Polynomial(bits.size()), .errors = detail::Gf2Polynomial(bits.size())};
    current.rule.add_term(0);
    for (std::size_t place = 0; place < bits.size(); ++place) current.errors.add_term(place, bits[place]);

    Attempt shorter = current;  // the attempt before the length last grew, which failed `gap` places ago
    std::size_t gap = 1;
    std::size_t length = 0;
    for (std::size_t place = 0; place < bits.size(); ++place, ++gap) {
        if (!current.errors.has(place)) continue;
        Attempt failed = current;
        current.rule.add_shifted(shorter.rule, gap);
        current.errors.add_shifted(shorter.errors, gap);
        if (2 * length > place) continue;
        length = place + 1 - length;
        shorter = std::move(failed);
        gap = 0;
    }
    std::vector<bool> taps(length);
    for (std::size_t tap = 0; tap < length; ++tap) taps[tap] = current.rule.has(tap + 1);
    return taps;
}

/// The `count` bits from index `first` on, counted from 0, of the sequence that begins with `start` and follows the d
/// `taps`. `start` has at least d bits, and only the first d are used. O((d + d^2 / 64) log first + d count).
inline std::vector<bool> recurrence_bits(const std::vector<bool>& taps, const std::vector<bool>& start,
                                         std::uint64_t first, std::size_t count) {
    const std::size_t length = taps.size();
    assert(start.size() >= length);
    detail::Gf2Polynomial characteristic(length);
    characteristic.add_term(length);
    for (std::size_t tap = 0; tap < length; ++tap) characteristic.add_term(length - 1 - tap, taps[tap]);

    // x^index modulo the characteristic polynomial. Its terms name the starting bits whose XOR is the bit at that
    // index.
    detail::Gf2Polynomial remainder(length);
    remainder.add_term(0);
    // Makes the index `factor * index + offset`, for a factor of 1 or 2. Over GF(2), squaring just doubles each power.
    const auto advance = [&](std::size_t factor, std::size_t offset) {
        detail::Gf2Polynomial next(2 * length + 1);
        for (std::size_t power = 0; power < length; ++power)
            next.add_term(factor * power + offset, remainder.has(power));
        for (std::size_t shift = length; shift-- > 0;) {
            if (next.has(length + shift)) next.add_shifted(characteristic, shift);
        }
        remainder = std::move(next);
    };
    for (int bit = 63 - std::countl_zero(first); bit >= 0; --bit) advance(2, first >> bit & 1);

    std::vector<bool> bits;
    while (bits.size() < count) {
        bool sum = false;
        for (std::size_t power = 0; power < length; ++power) sum ^= remainder.has(power) && start[power];
        bits.push_back(sum);
        advance(1, 1);
    }
    return bits;
}

}  // namespace xorjudge
