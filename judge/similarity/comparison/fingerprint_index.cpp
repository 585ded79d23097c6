#include "similarity/comparison/fingerprint_index.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/assertion.hpp"

namespace xorjudge::similarity {
namespace {

constexpr double min_divisor = 100;
constexpr double rarity_exponent = 1.5;
constexpr std::size_t max_search_steps = 20'000;

struct IndexEntry {
    std::uint64_t hash = 0;
    std::uint32_t program = 0;
    float weight = 0;
};

// Sorted by hash. Each program's own list is freed on the way.
std::vector<IndexEntry> sort_index_entries(std::vector<FingerprintedProgram>& programs) {
    std::size_t count = 0;
    for (const FingerprintedProgram& program : programs) count += program.fingerprints.size();
    XORJUDGE_ASSERT(count <= UINT32_MAX);
    std::vector<IndexEntry> entries;
    entries.reserve(count);
    for (std::uint32_t i = 0; i < programs.size(); ++i) {
        for (const auto [hash, weight] : std::exchange(programs[i].fingerprints, {}))
            entries.push_back({hash, i, weight});
    }
    std::ranges::sort(entries, [](const IndexEntry& left, const IndexEntry& right) { return left.hash < right.hash; });
    return entries;
}

// The share of the authors outside a pair who have a fingerprint. Two more authors are assumed who do not have it,
// so that a few programs alone cannot make a fingerprint worthless.
double share_of_other_authors(std::size_t having, std::size_t author_count) {
    return having <= 2 ? 0 : static_cast<double>(having - 2) / static_cast<double>(author_count);
}

}  // namespace

FingerprintIndex::FingerprintIndex(std::vector<FingerprintedProgram> programs) : found_weights_(programs.size()) {
    std::set<std::size_t> authors;
    for (const FingerprintedProgram& program : programs) {
        IndexedProgram& indexed = programs_.emplace_back(IndexedProgram{.author = program.author});
        for (const auto [hash, weight] : program.fingerprints) {
            indexed.full_weight += weight;
            indexed.hash_sum += hash;
        }
        authors.insert(program.author);
    }
    const std::vector<IndexEntry> entries = sort_index_entries(programs);
    std::vector<std::size_t> last_counted(authors.empty() ? 0 : *authors.rbegin() + 1, SIZE_MAX);  // by author
    for (std::size_t start = 0, end = 0; start < entries.size(); start = end) {
        std::size_t having = 0;
        for (; end < entries.size() && entries[end].hash == entries[start].hash; ++end) {
            if (std::exchange(last_counted[programs_[entries[end].program].author], start) != start) ++having;
        }
        const double share = share_of_other_authors(having, authors.size());
        const auto weight = static_cast<float>(entries[start].weight * std::pow(1 - share, rarity_exponent));
        for (std::size_t i = start; i < end; ++i) programs_[entries[i].program].weight += weight;
        if (having < 2) continue;
        if (share > 0.5) common_hashes_.insert(entries[start].hash);
        shared_.push_back({.weight = weight,
                           .start = static_cast<std::uint32_t>(owners_.size()),
                           .size = static_cast<std::uint32_t>(end - start)});
        for (std::size_t i = start; i < end; ++i) owners_.push_back(entries[i].program);
    }
    std::ranges::sort(shared_, {}, &SharedFingerprint::size);
    for (std::uint32_t i = 0; i < shared_.size(); ++i) {
        for (const std::uint32_t owner : std::span(owners_).subspan(shared_[i].start, shared_[i].size))
            programs_[owner].shared.push_back(i);
    }
    loaded_weights_.resize(shared_.size());
}

double FingerprintIndex::divisor(std::size_t first, std::size_t second) const {
    return std::max(min_divisor, (programs_[first].weight + programs_[second].weight) / 2);
}

double FingerprintIndex::similarity(std::size_t first, std::size_t second) {
    XORJUDGE_ASSERT(first < programs_.size() && second < programs_.size());
    if (first != loaded_program_) {
        if (loaded_program_ != SIZE_MAX) {
            for (const std::uint32_t index : programs_[loaded_program_].shared) loaded_weights_[index] = 0;
        }
        for (const std::uint32_t index : programs_[first].shared) loaded_weights_[index] = shared_[index].weight;
        loaded_program_ = first;
    }
    double shared_weight = 0;
    for (const std::uint32_t index : programs_[second].shared) shared_weight += loaded_weights_[index];
    return std::min(1.0, shared_weight / divisor(first, second));
}

std::vector<std::size_t> FingerprintIndex::find_neighbours(std::size_t program) {
    std::vector<std::size_t> found;
    std::size_t steps = 0;
    for (const std::uint32_t index : programs_.at(program).shared) {
        const auto [weight, start, size] = shared_[index];
        for (const std::uint32_t owner : std::span(owners_).subspan(start, size)) {
            if (found_weights_[owner] == 0) found.push_back(owner);
            found_weights_[owner] += weight;
        }
        steps += size;
        if (steps >= max_search_steps) break;
    }
    std::vector<std::pair<double, std::size_t>> ranked;  // the nearest sorts first
    for (const std::size_t other : found) {
        const double estimate = std::exchange(found_weights_[other], 0) / divisor(program, other);
        if (programs_[other].author != programs_[program].author) ranked.emplace_back(-estimate, other);
    }
    const std::size_t count = std::min(ranked.size(), max_neighbours);
    std::partial_sort(ranked.begin(), ranked.begin() + static_cast<std::ptrdiff_t>(count), ranked.end());
    found.clear();
    for (std::size_t i = 0; i < count; ++i) found.push_back(ranked[i].second);
    return found;
}

bool FingerprintIndex::is_short(std::size_t program) const {
    return programs_.at(program).weight < min_divisor;
}

std::vector<std::vector<std::size_t>> FingerprintIndex::find_widespread_programs() const {
    std::map<std::uint64_t, std::size_t> places;  // in `groups`, by the sum of the hashes
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t i = 0; i < programs_.size(); ++i) {
        if (!is_short(i) || programs_[i].full_weight < min_divisor) continue;
        const auto [place, is_new] = places.try_emplace(programs_[i].hash_sum, groups.size());
        if (is_new) groups.emplace_back();
        groups[place->second].push_back(i);
    }
    return groups;
}

}  // namespace xorjudge::similarity
