#include "similarity/comparison/comparison.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

#include "similarity/comparison/fingerprint_index.hpp"

namespace xorjudge::similarity {
namespace {

constexpr std::size_t min_cluster_size = 3;

void require_listable_pairs(const ProgramCollection& collection) {
    std::size_t count = 0;
    for (const ProblemPrograms& problem : collection.problems)
        count += problem.programs.size() * (problem.programs.size() - 1) / 2;
    if (count <= max_listed_pairs) return;
    throw UsageError(
        fmt::format("--all would list {} pairs, and the limit is {}; use a low --threshold instead of --all", count,
                    max_listed_pairs));
}

FingerprintIndex index_programs(const std::vector<Program>& programs, const HashSet& starter_hashes) {
    std::vector<FingerprintedProgram> fingerprinted;
    fingerprinted.reserve(programs.size());
    for (const Program& program : programs)
        fingerprinted.push_back({program.author, take_fingerprints(normalize_program(program.files), starter_hashes)});
    return FingerprintIndex(std::move(fingerprinted));
}

// Adds one pair for each two authors who are to be listed.
void add_pairs(const ProgramCollection& collection, std::size_t problem, FingerprintIndex& index, Comparison& result) {
    const std::vector<Program>& programs = collection.problems[problem].programs;
    const bool lists_all = result.options.lists_all_pairs;
    std::unordered_map<std::size_t, std::size_t> places;  // in result.pairs, by the two authors
    std::vector<std::size_t> earlier;
    for (std::size_t i = 0; i < programs.size(); earlier.push_back(i++)) {
        for (const std::size_t other : lists_all ? earlier : index.find_neighbours(i)) {
            if (programs[i].author == programs[other].author) continue;
            const double similarity = std::round(index.similarity(i, other) * 10'000) / 10'000;
            if (similarity < result.options.threshold && !lists_all) continue;
            ProgramPair pair{.problem = problem, .first = i, .second = other, .similarity = similarity};
            if (programs[i].author > programs[other].author) std::swap(pair.first, pair.second);
            const auto [first, second] = authors_of(pair, collection);
            const auto [place, is_new] = places.try_emplace(first * collection.authors.size() + second, 0);
            if (is_new) {
                place->second = result.pairs.size();
                result.pairs.push_back(pair);
            } else if (similarity > result.pairs[place->second].similarity) {
                result.pairs[place->second] = pair;
            }
        }
    }
}

void add_widespread_programs(const ProgramCollection& collection, std::size_t problem, FingerprintIndex& index,
                             Comparison& result) {
    for (const std::vector<std::size_t>& group : index.find_widespread_programs()) {
        std::set<std::size_t> authors;
        for (const std::size_t program : group) authors.insert(collection.problems[problem].programs[program].author);
        if (authors.size() >= min_cluster_size && index.similarity(group[0], group[1]) < result.options.threshold)
            result.widespread_programs.push_back({.problem = problem, .authors = {authors.begin(), authors.end()}});
    }
}

// `pairs` have the most similar first.
std::vector<Cluster> find_clusters(std::span<const ProgramPair> pairs, const ProgramCollection& collection) {
    // A disjoint-set forest, with a node for each problem and author.
    const std::size_t author_count = collection.authors.size();
    std::unordered_map<std::size_t, std::size_t> parents;
    const auto find_root = [&](std::size_t problem, std::size_t author) {
        std::size_t node = problem * author_count + author;
        parents.try_emplace(node, node);
        while (parents[node] != node) node = parents[node] = parents[parents[node]];
        return node;
    };
    for (const ProgramPair& pair : pairs) {
        const auto [first, second] = authors_of(pair, collection);
        const std::size_t root = find_root(pair.problem, first);
        parents[find_root(pair.problem, second)] = root;
    }
    std::vector<Cluster> clusters;
    std::unordered_map<std::size_t, std::size_t> places;  // in `clusters`, by root
    for (const ProgramPair& pair : pairs) {
        const auto [first, second] = authors_of(pair, collection);
        const auto [place, is_new] = places.try_emplace(find_root(pair.problem, first), clusters.size());
        if (is_new) clusters.push_back({.problem = pair.problem, .highest_similarity = pair.similarity});
        Cluster& cluster = clusters[place->second];
        cluster.authors.insert(cluster.authors.end(), {first, second});
        cluster.lowest_similarity = pair.similarity;
    }
    for (Cluster& cluster : clusters) {
        std::ranges::sort(cluster.authors);
        cluster.authors.erase(std::unique(cluster.authors.begin(), cluster.authors.end()), cluster.authors.end());
    }
    std::erase_if(clusters, [](const Cluster& cluster) { return cluster.authors.size() < min_cluster_size; });
    return clusters;
}

}  // namespace

Comparison compare_programs(const ProgramCollection& collection, const ComparisonOptions& options) {
    if (options.lists_all_pairs) require_listable_pairs(collection);
    Comparison result{.options = options};
    HashSet general_starter_hashes;
    add_starter_hashes(collection.starter_files, general_starter_hashes);
    for (std::size_t problem = 0; problem < collection.problems.size(); ++problem) {
        const std::vector<Program>& programs = collection.problems[problem].programs;
        HashSet& discounted = result.discounted_hashes.emplace_back(general_starter_hashes);
        add_starter_hashes(collection.problems[problem].starter_files, discounted);
        FingerprintIndex index = index_programs(programs, discounted);
        discounted.insert(index.common_hashes().begin(), index.common_hashes().end());
        add_pairs(collection, problem, index, result);
        add_widespread_programs(collection, problem, index, result);
        result.program_count += programs.size();
        for (std::size_t i = 0; i < programs.size(); ++i) result.short_program_count += index.is_short(i) ? 1 : 0;
    }
    std::ranges::sort(result.pairs, [](const ProgramPair& left, const ProgramPair& right) {
        if (left.similarity != right.similarity) return left.similarity > right.similarity;
        return std::tie(left.problem, left.first, left.second) < std::tie(right.problem, right.first, right.second);
    });
    for (const ProgramPair& pair : result.pairs)
        result.similar_pair_count += pair.similarity >= options.threshold ? 1 : 0;
    std::ranges::sort(result.widespread_programs, std::greater(),
                      [](const Cluster& group) { return group.authors.size(); });
    result.clusters = find_clusters(std::span(result.pairs).first(result.similar_pair_count), collection);
    return result;
}

std::pair<std::size_t, std::size_t> authors_of(const ProgramPair& pair, const ProgramCollection& collection) {
    const std::vector<Program>& programs = collection.problems[pair.problem].programs;
    return {programs[pair.first].author, programs[pair.second].author};
}

}  // namespace xorjudge::similarity
