// Random subspaces of the words of up to 64 bits, where adding is XOR. Each function takes O(rank).
// Uniform values make weak tests for subset XORs, because slightly more than b values of b bits span the whole space.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"

namespace xorjudge::setter {

/// `rank` independent words below 2^`bits`. Every subspace can occur, and every set of leading bits equally often.
inline std::vector<std::uint64_t> random_subspace(Random& random, std::size_t rank, std::size_t bits) {
    ensure(bits >= 1 && bits <= 64, "a word has 1 to 64 bits, not ", bits);
    ensure(rank <= bits, "words of ", bits, " bits cannot have rank ", rank);
    std::vector<std::uint64_t> basis;
    for (const std::size_t leading_bit : distinct_values<std::size_t>(random, rank, 0, bits - 1)) {
        const std::uint64_t leading = std::uint64_t{1} << leading_bit;
        basis.push_back(leading | random.draw(leading - 1));
    }
    return basis;
}

/// The XOR of a uniform subset of at most 64 words, in one draw. The empty subset is the simplest.
inline std::uint64_t random_member(Random& random, const std::vector<std::uint64_t>& basis) {
    ensure(basis.size() <= 64, "a basis has at most 64 words, not ", basis.size());
    std::uint64_t chosen = random.draw(basis.empty() ? 0 : UINT64_MAX >> (64 - basis.size()));
    std::uint64_t member = 0;
    for (const std::uint64_t word : basis) {
        member ^= word * (chosen & 1);
        chosen >>= 1;
    }
    return member;
}

}  // namespace xorjudge::setter
