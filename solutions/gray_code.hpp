// The reflected binary Gray code: an order of all words in which neighbours differ in exactly one bit.
// The first 2^n words are those of n bits, so neither direction needs to know a length.
// Any 64-bit position or word. O(1) time: one shift to encode, and six to decode.
#pragma once

#include <cstdint>

namespace xorjudge {

/// The word at `position`, counted from 0.
constexpr std::uint64_t gray_encode(std::uint64_t position) {
    return position ^ (position >> 1);
}

/// The position of `word`. Each of its bits is the XOR of the word's bits from that place upwards.
constexpr std::uint64_t gray_decode(std::uint64_t word) {
    for (int covered = 1; covered < 64; covered *= 2) word ^= word >> covered;
    return word;
}

}  // namespace xorjudge
