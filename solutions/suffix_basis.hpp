// A GF(2) basis for every suffix of a growing list at once. Each basis word stores the earliest index that went into
// it. For each leading bit the word with the later index is kept, so the words with an index of at least `first` span
// the values from `first` on.
// For a range of an array, ask just after pushing its last value, or keep a copy (1 KiB) from that moment.
// Any 64-bit values; indices count from 0. Each operation takes at most 64 steps.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace xorjudge {

class SuffixBasis {
public:
    constexpr void push_back(std::uint64_t value) {
        IndexedWord carried{value, size_++};
        while (carried.word != 0) {
            IndexedWord& kept = by_leading_bit_[static_cast<std::size_t>(63 - std::countl_zero(carried.word))];
            if (kept.word == 0) {
                kept = carried;
                return;
            }
            if (kept.index < carried.index) std::swap(kept, carried);
            carried.word ^= kept.word;
        }
    }

    constexpr std::size_t size() const { return size_; }

    /// The values from index `first` on span 2^rank values. A suffix that starts past the end is empty.
    constexpr std::size_t rank(std::size_t first) const {
        return static_cast<std::size_t>(std::ranges::count_if(
            by_leading_bit_, [first](const IndexedWord& kept) { return kept.word != 0 && kept.index >= first; }));
    }

    /// The largest XOR of `start` with a subset of the values from index `first` on.
    constexpr std::uint64_t largest(std::size_t first, std::uint64_t start = 0) const {
        for (std::size_t bit = 64; bit-- > 0;) {
            const IndexedWord& kept = by_leading_bit_[bit];
            if (kept.index >= first) start = std::max(start, start ^ kept.word);
        }
        return start;
    }

private:
    struct IndexedWord {
        std::uint64_t word = 0;
        std::size_t index = 0;
    };

    std::array<IndexedWord, 64> by_leading_bit_{};
    std::size_t size_ = 0;
};

}  // namespace xorjudge
