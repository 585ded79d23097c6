// Gives the similarity of two programs, and finds the programs that are nearest to one.
//
// The similarity is the weight of the shared fingerprints, divided by the mean weight of the two programs. Two rules
// protect people who did not copy:
// - A fingerprint weighs less the more of the other authors have it too. The pair itself is not counted there, so the
//   rule also holds for a problem with only two programs.
// - The divisor is at least the weight of about 40 symbols, so two very short programs cannot be very similar.
#pragma once

#include "similarity/comparison/fingerprints.hpp"

namespace xorjudge::similarity {

constexpr std::size_t max_neighbours = 50;

struct FingerprintedProgram {
    std::size_t author = 0;
    Fingerprints fingerprints;
};

// An inverted index of the programs for one problem, which are numbered in the order in which they are given. It is
// for one thread, because its queries use buffers that it owns.
class FingerprintIndex {
public:
    // O(f log f) for f fingerprints in all.
    explicit FingerprintIndex(std::vector<FingerprintedProgram> programs);

    // From 0 to 1, and the same in either order. It is quickest if `first` is the same as in the call before.
    double similarity(std::size_t first, std::size_t second);

    // The programs of other authors that are most likely to be similar, up to max_neighbours. The search starts with
    // the rarest fingerprints and takes a fixed number of steps, so its time does not grow with the number of programs.
    std::vector<std::size_t> find_neighbours(std::size_t program);

    // Whether the program has too little code of its own to reach a similarity of 1, even with an exact copy.
    bool is_short(std::size_t program) const;

    // The groups of programs that have the same fingerprints, and are short only because so many authors have those.
    std::vector<std::vector<std::size_t>> find_widespread_programs() const;

    // The fingerprints that more than half of the other authors have.
    const HashSet& common_hashes() const { return common_hashes_; }

private:
    // A fingerprint that at least two authors have.
    struct SharedFingerprint {
        float weight = 0;
        std::uint32_t start = 0;  // this and the next give its programs in owners_
        std::uint32_t size = 0;
    };
    struct IndexedProgram {
        std::size_t author = 0;
        double weight = 0;
        double full_weight = 0;             // if no other author had any of its fingerprints
        std::uint64_t hash_sum = 0;         // of its fingerprints
        std::vector<std::uint32_t> shared;  // indexes in shared_, in rising order
    };

    double divisor(std::size_t first, std::size_t second) const;

    std::vector<IndexedProgram> programs_;
    std::vector<SharedFingerprint> shared_;  // the rarest first
    std::vector<std::uint32_t> owners_;
    HashSet common_hashes_;
    std::vector<float> loaded_weights_;  // by index in shared_: the weight if the loaded program has it, or else 0
    std::size_t loaded_program_ = SIZE_MAX;
    std::vector<float> found_weights_;  // by program; all 0 between two searches
};

}  // namespace xorjudge::similarity
