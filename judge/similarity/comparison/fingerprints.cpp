#include "similarity/comparison/fingerprints.hpp"

#include <algorithm>
#include <unordered_map>

namespace xorjudge::similarity {
namespace {

constexpr std::size_t short_run_size = 4;
constexpr std::uint64_t max_repeats = 3;
constexpr std::uint32_t min_string_size = 3;
constexpr std::uint32_t max_string_weight = 20;

std::uint64_t combine_hashes(std::uint64_t first, std::uint64_t second) {
    const std::uint64_t product = ((first + 1) ^ second) * 0x9E3779B97F4A7C15;
    return product ^ (product >> 29);
}

// The same for every name, and for a place outside the sequence.
std::uint64_t hash_without_name(const SymbolSequence& symbols, std::size_t index) {
    return index >= symbols.size() || symbols[index].is_name ? 0 : symbols[index].hash;
}

void add_fingerprints(const SymbolSequence& symbols, Fingerprints& fingerprints) {
    std::unordered_map<std::uint64_t, std::uint64_t> last_use;  // for each name, the hash of its neighbours
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        for (const std::size_t size : {short_run_size, long_run_size}) {
            if (i + size <= symbols.size()) fingerprints.push_back({hash_run(std::span(symbols).subspan(i, size))});
        }
        const Symbol& symbol = symbols[i];
        if (symbol.text_size >= min_string_size)
            fingerprints.push_back({symbol.hash, static_cast<float>(std::min(symbol.text_size, max_string_weight))});
        if (!symbol.is_name) continue;
        const std::uint64_t before = combine_hashes(1, hash_without_name(symbols, i - 1));
        const std::uint64_t use = combine_hashes(before, hash_without_name(symbols, i + 1));
        const auto [last, is_first] = last_use.try_emplace(symbol.hash, use);
        if (!is_first) fingerprints.push_back({combine_hashes(combine_hashes(2, last->second), use)});
        last->second = use;
    }
}

Fingerprints list_all_pieces(const NormalizedProgram& program) {
    Fingerprints pieces;
    for (const SymbolSequence& symbols : program.sequences) add_fingerprints(symbols, pieces);
    return pieces;
}

}  // namespace

std::uint64_t hash_run(std::span<const Symbol> run) {
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < run.size(); ++i) {
        std::size_t first_use = 0;
        while (run[i].is_name && run[first_use].hash != run[i].hash) ++first_use;
        hash = combine_hashes(hash, run[i].is_name ? (i - first_use + 1) << 32 : run[i].hash);
    }
    return hash;
}

void add_starter_hashes(const Files& files, HashSet& hashes) {
    for (const File& file : files) {
        for (const Fingerprint& piece : list_all_pieces(normalize_program({file}, UnusedCode::keep)))
            hashes.insert(piece.hash);
    }
}

Fingerprints take_fingerprints(const NormalizedProgram& program, const HashSet& starter_hashes) {
    Fingerprints pieces = list_all_pieces(program);
    std::ranges::sort(pieces, {}, &Fingerprint::hash);
    Fingerprints fingerprints;
    std::uint64_t repeat = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const auto [hash, weight] = pieces[i];
        repeat = i > 0 && pieces[i - 1].hash == hash ? repeat + 1 : 0;
        if (repeat >= max_repeats || starter_hashes.contains(hash)) continue;
        fingerprints.push_back({repeat == 0 ? hash : combine_hashes(hash, repeat), weight});
    }
    return fingerprints;
}

}  // namespace xorjudge::similarity
