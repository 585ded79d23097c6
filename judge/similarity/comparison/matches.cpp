#include "similarity/comparison/matches.hpp"

#include <algorithm>
#include <unordered_map>

namespace xorjudge::similarity {
namespace {

constexpr std::size_t max_places_of_run = 20;
constexpr std::uint64_t no_run = 0;

// The symbols of all of a program's sequences, one after another.
struct SymbolList {
    std::vector<const Symbol*> symbols;
    std::vector<std::uint64_t> runs;  // the hash of the long run that starts at each symbol, or no_run
    std::vector<char> is_matched;
};

SymbolList list_symbols(const NormalizedProgram& program) {
    SymbolList list;
    for (const SymbolSequence& sequence : program.sequences) {
        for (std::size_t i = 0; i < sequence.size(); ++i) {
            list.symbols.push_back(&sequence[i]);
            const bool has_run = i + long_run_size <= sequence.size();
            list.runs.push_back(has_run ? hash_run(std::span(sequence).subspan(i, long_run_size)) : no_run);
        }
    }
    list.is_matched.resize(list.symbols.size());
    return list;
}

// Equal symbols, by where they start in each SymbolList.
struct EqualStretch {
    std::size_t first = 0;
    std::size_t second = 0;
    std::size_t size = 0;
};

// Those that cannot be made longer.
std::vector<EqualStretch> find_equal_stretches(const SymbolList& first, const SymbolList& second) {
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> places;
    for (std::size_t k = 0; k < second.runs.size(); ++k) {
        std::vector<std::size_t>& known = places[second.runs[k]];
        if (second.runs[k] != no_run && known.size() < max_places_of_run) known.push_back(k);
    }
    std::vector<EqualStretch> stretches;
    std::unordered_map<std::uint64_t, std::size_t> tries;
    for (std::size_t i = 0; i < first.runs.size(); ++i) {
        if (++tries[first.runs[i]] > max_places_of_run) continue;
        for (const std::size_t k : places[first.runs[i]]) {
            if (i > 0 && k > 0 && first.runs[i - 1] != no_run && first.runs[i - 1] == second.runs[k - 1]) continue;
            std::size_t count = 1;
            while (first.runs[i + count] != no_run && first.runs[i + count] == second.runs[k + count]) ++count;
            stretches.push_back({i, k, count + long_run_size - 1});
        }
    }
    return stretches;
}

// Takes the discounted runs off both ends. What remains may be too short for a match.
EqualStretch without_discounted_ends(EqualStretch stretch, const SymbolList& first, const HashSet& discounted) {
    while (stretch.size >= long_run_size && discounted.contains(first.runs[stretch.first]))
        stretch = {stretch.first + 1, stretch.second + 1, stretch.size - 1};
    while (stretch.size >= long_run_size &&
           discounted.contains(first.runs[stretch.first + stretch.size - long_run_size]))
        --stretch.size;
    return stretch;
}

}  // namespace

std::vector<Match> find_matches(const NormalizedProgram& first, const NormalizedProgram& second,
                                const HashSet& discounted) {
    SymbolList left = list_symbols(first);
    SymbolList right = list_symbols(second);
    std::vector<EqualStretch> stretches = find_equal_stretches(left, right);
    std::ranges::sort(stretches, [](const EqualStretch& one, const EqualStretch& other) {
        return std::tie(other.size, one.first, one.second) < std::tie(one.size, other.first, other.second);
    });
    std::vector<Match> matches;
    for (const auto [i, k, size] : stretches) {
        for (std::size_t start = 0, end = 0; start < size; start = ++end) {
            while (end < size && !left.is_matched[i + end] && !right.is_matched[k + end]) ++end;
            const EqualStretch free = without_discounted_ends({i + start, k + start, end - start}, left, discounted);
            if (free.size < long_run_size) continue;
            std::ranges::fill(std::span(left.is_matched).subspan(free.first, free.size), 1);
            std::ranges::fill(std::span(right.is_matched).subspan(free.second, free.size), 1);
            matches.push_back({{left.symbols[free.first], free.size}, {right.symbols[free.second], free.size}});
        }
    }
    std::ranges::sort(matches, {}, [](const Match& match) { return match.first.front().range.start; });
    return matches;
}

}  // namespace xorjudge::similarity
