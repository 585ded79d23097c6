// The seeded random source. A seed gives the same values on every compiler and standard library.
//
// Every random value in the library comes from Random::draw. `judge stress` edits and replays the list of draws, so the
// library keeps two rules: a smaller draw gives a simpler value, and no function uses rejection sampling on draws.
//
// C++ does not specify the order in which arguments and most operands are evaluated, so draw once per expression.
#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "generators/errors.hpp"
#include "generators/tape.hpp"

namespace xorjudge::setter {

/// The integers of [low, high], numbered from the simplest: nearest to zero first, as in 0, 1, -1, 2, -2.
template <std::integral Integer>
class RankedRange {
public:
    RankedRange(Integer low, Integer high) : low_(low), high_(high) {
        ensure(low <= high, "no integer lies in [", low, ", ", high, "]");
    }

    /// The size minus 1. The size itself may be 2^64, which does not fit.
    std::uint64_t last_rank() const { return word(high_) - word(low_); }

    Integer operator[](std::uint64_t rank) const {
        if constexpr (std::is_signed_v<Integer>) {
            if (high_ <= 0) return static_cast<Integer>(word(high_) - rank);
            if (low_ < 0) return static_cast<Integer>(around_zero(rank));
        }
        return static_cast<Integer>(word(low_) + rank);
    }

private:
    static std::uint64_t word(Integer value) { return static_cast<std::uint64_t>(value); }

    std::uint64_t around_zero(std::uint64_t rank) const {
        const std::uint64_t below = 0 - word(low_);
        const std::uint64_t above = word(high_);
        const std::uint64_t paired = below < above ? below : above;
        if (rank <= 2 * paired) return rank % 2 == 1 ? rank / 2 + 1 : 0 - rank / 2;
        return below < above ? rank - paired : paired - rank;
    }

    Integer low_;
    Integer high_;
};

/// xoshiro256** seeded through SplitMix64 (both by Blackman and Vigna), so that nearby seeds are unrelated.
class Random {
public:
    explicit Random(std::uint64_t seed, Tape* tape = nullptr) : tape_(tape) {
        for (std::uint64_t& word : state_) {
            seed += 0x9e3779b97f4a7c15;
            word = (seed ^ (seed >> 30)) * 0xbf58476d1ce4e5b9;
            word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
            word ^= word >> 31;
        }
    }
    // A copy would produce the same values as the original.
    Random(const Random&) = delete;
    Random& operator=(const Random&) = delete;

    /// Uniform in [0, bound], both ends included, unless `judge stress` controls the draws.
    std::uint64_t draw(std::uint64_t bound) {
        return tape_ == nullptr ? uniform(bound) : tape_->record(controlled_draw(bound));
    }

    /// Uniform in [low, high]. The type is never deduced, so bounds of mixed types cannot change it.
    template <std::integral Integer = std::int64_t>
    Integer integer(std::type_identity_t<Integer> low, std::type_identity_t<Integer> high) {
        const RankedRange<Integer> range(low, high);
        return range[draw(range.last_rank())];
    }

    /// In [low, high], with every bit width about equally likely. A uniform value would nearly always be huge.
    template <std::integral Integer = std::int64_t>
    Integer any_magnitude(std::type_identity_t<Integer> low, std::type_identity_t<Integer> high) {
        const RankedRange<Integer> range(low, high);
        const auto full_width = static_cast<std::uint64_t>(std::bit_width(range.last_rank()));
        const std::uint64_t width = draw(full_width);
        return range[draw(width == full_width ? range.last_rank() : (std::uint64_t{1} << width) - 1)];
    }

    /// Uniform in [0, size).
    std::size_t index(std::size_t size) {
        ensure(size > 0, "cannot pick from an empty list");
        return static_cast<std::size_t>(draw(size - 1));
    }

    template <class Items>
    auto pick(const Items& items) {
        return items[index(items.size())];
    }

    /// True in `numerator` draws out of `denominator`. False is the simpler value.
    bool chance(std::uint64_t numerator, std::uint64_t denominator) {
        ensure(denominator > 0 && numerator <= denominator, numerator, " in ", denominator, " is not a probability");
        return draw(denominator - 1) >= denominator - numerator;
    }

    /// Uniform in [0, 1). A multiple of 2^-53, so no rounding is involved.
    double fraction() { return static_cast<double>(draw((std::uint64_t{1} << 53) - 1)) * 0x1p-53; }

private:
    std::uint64_t uniform(std::uint64_t bound) {
        if (bound == 0) return 0;
        const int unused_bits = std::countl_zero(bound);
        while (true) {
            const std::uint64_t value = next_word() >> unused_bits;
            if (value <= bound) return value;
        }
    }

    // A draw under `judge stress`: replayed, or biased to edge values.
    // The edge values are the ends, small numbers, powers of two and their neighbours, and repeats of recent draws.
    [[gnu::cold, gnu::noinline]] std::uint64_t controlled_draw(std::uint64_t bound) {
        if (!tape_->is_fresh()) return tape_->next_replayed(bound);
        if (bound == 0 || tape_->edge_percent() == 0 || uniform(99) >= tape_->edge_percent()) return uniform(bound);
        const std::uint64_t power = std::uint64_t{1} << uniform(static_cast<std::uint64_t>(std::bit_width(bound)) - 1);
        const std::size_t earlier = tape_->draws().size();
        std::uint64_t value = 0;
        switch (uniform(6)) {
            case 0: break;
            case 1: value = bound; break;
            case 2: value = uniform(7); break;
            case 3: value = power - uniform(power == 1 ? 1 : 2); break;
            case 4: value = uniform(power); break;
            default: value = earlier == 0 ? 0 : tape_->draws()[earlier - 1 - uniform(earlier < 8 ? earlier - 1 : 7)];
        }
        return value < bound ? value : bound;
    }

    std::uint64_t next_word() {
        const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    std::uint64_t state_[4]{};
    Tape* tape_;
};

}  // namespace xorjudge::setter
