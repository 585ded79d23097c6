// A program's fingerprints are hashes of small pieces of it. Two programs are similar if they share many.
//
// There are three kinds, because each survives other edits:
// - Each run of 4 symbols and each run of 8. A run records where a name is repeated in it, but not the name itself.
// - Each two uses of one name that follow each other, with their neighbours. Statements between them do not matter.
// - Each string. A long string weighs more, since two people seldom choose the same words.
#pragma once

#include <span>
#include <unordered_set>

#include "similarity/tokens/normalization.hpp"

namespace xorjudge::similarity {

constexpr std::size_t long_run_size = 8;

struct Fingerprint {
    std::uint64_t hash = 0;
    float weight = 1;
};
using Fingerprints = std::vector<Fingerprint>;
using HashSet = std::unordered_set<std::uint64_t>;

// The hash of the fingerprint for this run of symbols.
std::uint64_t hash_run(std::span<const Symbol> run);

// Adds the hashes of all the code in these files, used or not. Each file is read on its own.
void add_starter_hashes(const Files& files, HashSet& hashes);

// The hashes are all different: a piece that appears again gets another hash, and counts at most 3 times. The pieces
// that are in `starter_hashes` are left out.
Fingerprints take_fingerprints(const NormalizedProgram& program, const HashSet& starter_hashes);

}  // namespace xorjudge::similarity
