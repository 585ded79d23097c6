// Lists of integers whose binary trie has a chosen shape. Uniform values always give the same shape: complete at the
// top, with single paths below. Values have 0 to 64 bits, come in random order, and may repeat. O(count * bits).
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"

namespace xorjudge::setter {
namespace detail {

inline std::uint64_t largest_of_width(int bits) {
    ensure(bits >= 0 && bits <= 64, "cannot make values of ", bits, " bits");
    return bits == 0 ? 0 : UINT64_MAX >> (64 - bits);
}

}  // namespace detail

/// Uniform values, except that `extreme_percent` percent of them lie on the trie's edges: all zeros, or all ones.
inline std::vector<std::uint64_t> uniform_words(Random& random, std::size_t count, int bits,
                                                std::uint64_t extreme_percent) {
    const std::uint64_t all_ones = detail::largest_of_width(bits);
    auto values = random_array<std::uint64_t>(random, count, 0, all_ones);
    if (extreme_percent == 0) return values;
    for (std::uint64_t& value : values) {
        if (random.chance(extreme_percent, 100)) value = value % 2 * all_ones;
    }
    return values;
}

enum class TrieShape {
    dense,      ///< Branches as late as it can: the fewest nodes, and the smallest XORs.
    spread,     ///< Branches as early as it can: the most nodes, and the largest XORs between neighbours.
    clustered,  ///< Each value shares a prefix of any length with an earlier one.
    comb,       ///< Each value shares a prefix of any length with one centre, so every split is lopsided.
    sparse,     ///< Each value differs from one centre in about an eighth of its bits, so no XOR is near all ones.
};

inline TrieShape trie_shape(std::string_view name) {
    if (name == "dense") return TrieShape::dense;
    if (name == "spread") return TrieShape::spread;
    if (name == "clustered") return TrieShape::clustered;
    if (name == "comb") return TrieShape::comb;
    ensure(name == "sparse", "the shape ", quote(name), " is not dense, spread, clustered, comb or sparse");
    return TrieShape::sparse;
}

inline std::vector<std::uint64_t> trie_values(Random& random, std::size_t count, int bits, TrieShape shape) {
    detail::ensure_count(count);
    const std::uint64_t all_ones = detail::largest_of_width(bits);
    const std::uint64_t centre = random.draw(all_ones);
    std::vector<std::uint64_t> values(count, centre);
    for (std::size_t place = 1; place < count; ++place) {
        std::uint64_t change = 0;
        switch (shape) {
            case TrieShape::dense: change = place & all_ones; break;
            case TrieShape::spread:
                for (int bit = 0; bit < bits; ++bit) change = change << 1 | (std::uint64_t{place} >> bit & 1);
                break;
            case TrieShape::clustered: values[place] = values[random.index(place)]; [[fallthrough]];
            case TrieShape::comb: change = random.any_magnitude<std::uint64_t>(0, all_ones); break;
            case TrieShape::sparse:
                change = all_ones;
                for (int halving = 0; halving < 3; ++halving) change &= random.draw(all_ones);
                break;
        }
        values[place] ^= change;
    }
    shuffle(random, values);
    return values;
}

}  // namespace xorjudge::setter
