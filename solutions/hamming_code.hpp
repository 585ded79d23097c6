// The Hamming code: the fewest extra bits that let a message survive one flipped bit.
// Positions count from 1. Those that are powers of two hold check bits, chosen so that the XOR of the positions of all
// ones is 0. After one flip, that XOR is the flipped position. A message may have any length, including 0.
// O(n) time and memory.
#pragma once

#include <bit>
#include <cstddef>
#include <vector>

namespace xorjudge {

/// The least m with 2^(m - n) > m, for a message of n bits. O(log n).
constexpr std::size_t hamming_length(std::size_t message_bits) {
    std::size_t checks = 0;
    while (std::size_t{1} << checks <= message_bits + checks) ++checks;
    return message_bits + checks;
}

/// The XOR of the positions that hold a one.
inline std::size_t hamming_syndrome(const std::vector<bool>& word) {
    std::size_t syndrome = 0;
    for (std::size_t place = 1; place <= word.size(); ++place) syndrome ^= word[place - 1] ? place : 0;
    return syndrome;
}

inline std::vector<bool> hamming_encode(const std::vector<bool>& message) {
    std::vector<bool> word;
    for (const bool bit : message) {
        while (std::has_single_bit(word.size() + 1)) word.push_back(false);
        word.push_back(bit);
    }
    const std::size_t syndrome = hamming_syndrome(word);
    for (std::size_t place = 1; place <= word.size(); place *= 2) word[place - 1] = (syndrome & place) != 0;
    return word;
}

/// The message of a code word with at most one flipped bit. With more, the result has the right length but may be
/// wrong.
inline std::vector<bool> hamming_decode(const std::vector<bool>& word) {
    const std::size_t flipped = hamming_syndrome(word);
    std::vector<bool> message;
    for (std::size_t place = 1; place <= word.size(); ++place) {
        if (!std::has_single_bit(place)) message.push_back(word[place - 1] != (place == flipped));
    }
    return message;
}

}  // namespace xorjudge
