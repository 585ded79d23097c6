// Compares the programs for each problem, and ranks the pairs of authors.
//
//   files -> tokens/normalization -> fingerprints -> fingerprint_index -> pairs -> clusters
#pragma once

#include "similarity/comparison/fingerprints.hpp"
#include "similarity/program.hpp"

namespace xorjudge::similarity {

constexpr double default_threshold = 0.6;
constexpr std::size_t max_listed_pairs = 5'000'000;

struct ComparisonOptions {
    double threshold = default_threshold;  // the least similarity of a similar pair
    bool lists_all_pairs = false;          // also those below the threshold
};

// Two authors, by the most similar of their programs for one problem.
struct ProgramPair {
    std::size_t problem = 0;  // in ProgramCollection::problems
    std::size_t first = 0;    // this and the next are in ProblemPrograms::programs; the first has the earlier author
    std::size_t second = 0;
    double similarity = 0;  // rounded to 4 decimals
};

// Three or more authors who are connected by similar pairs for one problem.
struct Cluster {
    std::size_t problem = 0;
    std::vector<std::size_t> authors;  // in rising order
    double lowest_similarity = 1;      // this and the next are over its similar pairs
    double highest_similarity = 0;
};

// The result of comparing a ProgramCollection.
struct Comparison {
    ComparisonOptions options;
    std::vector<ProgramPair> pairs;          // the most similar first
    std::size_t similar_pair_count = 0;      // the pairs that reach the threshold
    std::vector<Cluster> clusters;           // in the order of their most similar pairs
    std::vector<HashSet> discounted_hashes;  // for each problem: starter code, and what most authors have
    // The authors of one same program, which so many have that it counts for too little to reach the threshold. The
    // largest group is first.
    std::vector<Cluster> widespread_programs;
    std::size_t program_count = 0;
    std::size_t short_program_count = 0;  // see FingerprintIndex::is_short()
};

// Throws UsageError at once if all pairs are wanted, and there are more than max_listed_pairs.
Comparison compare_programs(const ProgramCollection& collection, const ComparisonOptions& options);

// The authors of a pair, as indexes in ProgramCollection::authors.
std::pair<std::size_t, std::size_t> authors_of(const ProgramPair& pair, const ProgramCollection& collection);

}  // namespace xorjudge::similarity
