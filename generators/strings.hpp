// Strings that overlap themselves. A uniform string has only short borders and short repeats, so it cannot tell a
// linear string algorithm from a quadratic one. Every length is below 2^31, and each function takes O(length) time.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"

namespace xorjudge::setter {

/// The first `count` lowercase letters, for a count from 1 to 26.
inline std::string_view first_letters(std::size_t count) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    ensure(count >= 1 && count <= letters.size(), "cannot make an alphabet of ", count, " letters");
    return letters.substr(0, count);
}

/// Copies of `unit`, which is not empty. The last copy may be cut short.
inline std::string periodic_string(std::size_t length, std::string_view unit) {
    detail::ensure_count(length);
    ensure(!unit.empty(), "cannot repeat an empty string");
    std::string text(length, ' ');
    for (std::size_t place = 0; place < length; ++place) text[place] = unit[place % unit.size()];
    return text;
}

/// abaababaabaab... Its prefixes have long borders, and their shortest period keeps changing.
inline std::string fibonacci_string(std::size_t length) {
    detail::ensure_count(length);
    std::string text = "ab";
    // Each word is the last word followed by the one before it, which is also a prefix of the last word.
    for (std::size_t earlier = 1; text.size() < length;) {
        const std::size_t last = text.size();
        text += text.substr(0, std::min(earlier, length - last));
        earlier = last;
    }
    text.resize(length);
    return text;
}

/// abbabaabbaababba... If the length is a power of two from 2048 on, its two halves have the same polynomial hash
/// modulo 2^64 for every odd base.
inline std::string thue_morse_string(std::size_t length) {
    detail::ensure_count(length);
    std::string text(length, ' ');
    for (std::size_t place = 0; place < length; ++place) text[place] = std::popcount(place) % 2 == 0 ? 'a' : 'b';
    return text;
}

/// Runs of 1 to `longest` equal letters. Each run draws its own letter, so two neighbouring runs may join.
inline std::string string_of_runs(Random& random, std::size_t length, std::size_t longest, std::string_view alphabet) {
    detail::ensure_count(length);
    ensure(longest >= 1, "a run needs at least one letter");
    ensure(!alphabet.empty(), "cannot make a string from an empty alphabet");
    std::string text;
    while (text.size() < length) {
        const std::size_t run = 1 + random.index(longest);
        text.append(std::min(run, length - text.size()), random.pick(alphabet));
    }
    return text;
}

}  // namespace xorjudge::setter
