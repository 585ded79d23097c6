// Nothing here knows the input's format. Each cut is proposed with every count that might have announced what it takes
// away, and the validator throws out the wrong guesses.
#include <algorithm>
#include <bit>
#include <set>

#include "stress/shrink/shrinker.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge {
namespace {

using Cut = std::function<Splices()>;
using Cuts = std::vector<Cut>;

constexpr std::size_t longest_header = 4;  // tokens on a line that may hold counts
constexpr std::size_t most_cuts = 3000;    // in one sweep
constexpr std::size_t few_tokens = 40;     // up to here, cuts are tried at every offset

struct Count {
    std::string_view token;
    std::uint64_t value = 0;
    std::size_t line = 0;

    Splice lowered_by(std::uint64_t amount) const { return {token, std::to_string(value - amount)}; }
};

// The numbers that may announce something on line `index`: on the first two lines, and on the nearest short lines
// above.
std::vector<Count> counts_above(const Tokens& text, std::size_t index) {
    std::set<std::size_t> lines{0, 1};
    const std::size_t width = text.line(index).size();
    for (std::size_t distance = 1; distance <= std::min<std::size_t>(index, 64) && lines.size() < 4; ++distance) {
        const std::size_t above = index - distance;
        const std::size_t size = text.line(above).size();
        if (size <= longest_header && (size != width || above + 1 == index)) lines.insert(above);
    }
    std::vector<Count> counts;
    for (const std::size_t line : lines) {
        if (line >= index || text.line(line).size() > longest_header) continue;
        for (const std::string_view token : text.line(line)) {
            if (const auto value = count_in(token)) counts.push_back({token, *value, line});
        }
    }
    return counts;
}

// After items `first` to `first + gone` of `count` are cut, numbers from line `from` on may be their positions, counted
// from 1. Those past the cut move down, and those in it move to its edge.
void renumber(const Tokens& text, std::size_t from, const Count& count, std::uint64_t first, std::uint64_t gone,
              Splices& splices) {
    for (const std::string_view token : text.from_line(from)) {
        const auto value = count_in(token);
        if (!value || *value <= first || *value > count.value) continue;
        splices.push_back(
            {token, std::to_string(std::max({*value - std::min(*value, gone), first, std::uint64_t{1}}))});
    }
}

std::size_t step_for(const Tokens& text, std::size_t size) {
    return text.all().size() <= few_tokens ? 1 : size;
}

void add_line_cuts(const Tokens& text, std::size_t size, Cuts& cuts) {
    for (std::size_t first = 0; first + size <= text.line_count() && cuts.size() < most_cuts;
         first += step_for(text, size)) {
        const Splice lines = text.without_lines(first, size);
        for (const Count& count : counts_above(text, first)) {
            if (count.value > text.line_count()) continue;
            // An item may take one line, a few, or all of those that are cut.
            for (const std::size_t items : std::set<std::size_t>{size, size / 2, size / 3, 1}) {
                if (items == 0 || items > count.value || size % items != 0) continue;
                cuts.emplace_back([=] { return Splices{lines, count.lowered_by(items)}; });
            }
        }
        cuts.emplace_back([=] { return Splices{lines}; });
    }
}

// The lines from `index` on that are as long as it is: arrays that go together, or the rows of a table.
std::size_t lines_alike(const Tokens& text, std::size_t index) {
    std::size_t end = index + 1;
    while (end < text.line_count() && text.line(end).size() == text.line(index).size()) ++end;
    return end - index;
}

// By how much a count goes down when `gone` of the `length` tokens that it announces are cut; 0 if it is not theirs.
std::uint64_t lowering(std::uint64_t count, std::size_t length, std::size_t gone) {
    if (count + 1 >= length && count <= length + 1) return gone <= count ? gone : 0;
    if (count == length / 2) return gone % 2 == 0 ? gone / 2 : 0;
    return count < 64 && length == std::uint64_t{1} << count && gone == length / 2 ? 1 : 0;
}

// `places` are runs of tokens on the line, each a first token and a length.
using Runs = std::vector<std::pair<std::size_t, std::size_t>>;

void add_cuts_of(const Tokens& text, std::size_t index, const Runs& runs, const Splices& besides, Cuts& cuts) {
    const Tokens::Line line = text.line(index);
    std::size_t gone = 0;
    for (const auto& run : runs) gone += run.second;
    const auto cut_from = [&text, index, runs, besides](std::size_t lines) {
        Splices splices = besides;
        for (std::size_t i = index; i < index + lines; ++i) {
            for (const auto& [first, size] : runs) splices.push_back(text.without_tokens(i, first, size));
        }
        return splices;
    };
    std::vector<Count> counts = counts_above(text, index);
    if (const auto own = count_in(line.front()); own && *own + 1 == line.size() && runs.front().first > 0)
        counts.push_back({line.front(), *own, index});
    for (const Count& count : counts) {
        const std::uint64_t amount = lowering(count.value, line.size(), gone);
        if (amount == 0) continue;
        for (const std::size_t lines : std::set<std::size_t>{1, lines_alike(text, index)}) {
            for (const bool renumbers : {false, true}) {
                if (renumbers && (index + lines == text.line_count() || runs.size() > 1)) continue;
                cuts.emplace_back([=, &text] {
                    Splices splices = cut_from(lines);
                    splices.push_back(count.lowered_by(amount));
                    if (renumbers) renumber(text, index + lines, count, runs.front().first, amount, splices);
                    return splices;
                });
            }
        }
    }
    if (counts.empty()) cuts.emplace_back([=] { return cut_from(1); });
}

void add_token_cuts(const Tokens& text, std::size_t size, Cuts& cuts) {
    for (std::size_t index = 0; index < text.line_count(); ++index) {
        for (std::size_t first = 0; first + size <= text.line(index).size() && cuts.size() < most_cuts;
             first += step_for(text, size))
            add_cuts_of(text, index, {{first, size}}, {}, cuts);
    }
}

// Cuts that keep what a plain cut would spoil: that values come in pairs, or the XOR of them all.
void add_value_cuts(const Tokens& text, Cuts& cuts) {
    for (std::size_t index = 0; index < text.line_count(); ++index) {
        const Tokens::Line line = text.line(index);
        std::map<std::string_view, Runs> places;
        for (std::size_t i = 0; i < line.size(); ++i) {
            Runs& runs = places[line[i]];
            if (!runs.empty() && runs.back().first + runs.back().second == i) {
                ++runs.back().second;
            } else {
                runs.emplace_back(i, 1);
            }
        }
        for (const auto& [token, runs] : places) {
            if (cuts.size() >= most_cuts) return;
            if (runs.size() > 1) add_cuts_of(text, index, runs, {}, cuts);
        }
        for (std::size_t i = 1; i < line.size() && cuts.size() < most_cuts; ++i) {
            const auto left = count_in(line[i - 1]);
            const auto right = count_in(line[i]);
            if (left && right)
                add_cuts_of(text, index, {{i, 1}}, {{line[i - 1], std::to_string(*left ^ *right)}}, cuts);
        }
    }
}

// Takes an edge from a graph, and joins its two ends into one vertex.
void add_contractions(const Tokens& text, Cuts& cuts) {
    if (text.line_count() == 0) return;
    const Tokens::Line header = text.line(0);
    const auto vertices = header.empty() ? std::nullopt : count_in(header.front());
    for (std::size_t index = 1; vertices && index < text.line_count() && cuts.size() < most_cuts; ++index) {
        if (text.line(index).size() < 2 || text.line(index).size() > 3) continue;
        const std::uint64_t one = count_in(text.line(index)[0]).value_or(0);
        const std::uint64_t other = count_in(text.line(index)[1]).value_or(0);
        const std::uint64_t kept = std::min(one, other);
        const std::uint64_t lost = std::max(one, other);
        if (kept == lost || lost > *vertices) continue;
        for (const bool counts_edges : {false, true}) {
            const std::uint64_t edges = header.size() > 1 ? count_in(header[1]).value_or(0) : 0;
            if (counts_edges && edges == 0) continue;
            cuts.emplace_back([=, &text] {
                Splices splices{text.without_lines(index, 1), {header[0], std::to_string(*vertices - 1)}};
                if (counts_edges) splices.push_back({header[1], std::to_string(edges - 1)});
                for (std::size_t i = 1; i < text.line_count(); ++i) {
                    if (text.line(i).size() < 2 || text.line(i).size() > 3) continue;
                    for (const std::string_view end : text.line(i).first(2)) {
                        const std::uint64_t vertex = count_in(end).value_or(0);
                        if (vertex >= lost)
                            splices.push_back({end, std::to_string(vertex == lost ? kept : vertex - 1)});
                    }
                }
                return splices;
            });
        }
    }
}

// Cuts the same characters from a word and from the words of its length on the lines below it, as in a grid.
void add_character_cuts(const Tokens& text, std::size_t size, Cuts& cuts) {
    for (std::size_t index = 0; index < text.line_count() && cuts.size() < most_cuts; ++index) {
        if (text.line(index).size() != 1) continue;
        const std::size_t length = text.line(index).front().size();
        std::vector<std::string_view> rows;
        for (std::size_t i = index;
             i < text.line_count() && text.line(i).size() == 1 && text.line(i).front().size() == length; ++i)
            rows.push_back(text.line(i).front());
        std::vector<std::optional<Count>> counts;
        for (const Count& count : counts_above(text, index)) {
            if (count.value == length) counts.emplace_back(count);
        }
        if (!number_in(rows.front())) counts.emplace_back();
        for (std::size_t first = 0; size < length && first + size <= length && cuts.size() < most_cuts; first += size) {
            for (const auto& count : counts) {
                cuts.emplace_back([=] {
                    Splices splices;
                    for (const std::string_view row : rows) splices.push_back({row.substr(first, size)});
                    if (count) splices.push_back(count->lowered_by(size));
                    return splices;
                });
            }
        }
        index += rows.size() - 1;
    }
}

// After a success the list is made again, and the sweep goes on from about the same place.
void sweep_cuts(Shrinking& shrinking, const std::function<void(const Tokens&, Cuts&)>& add) {
    for (std::size_t start = 0; !shrinking.is_over();) {
        const Specimen from{shrinking.best().input, shrinking.best().like};
        const Tokens text(from.input);
        Cuts cuts;
        add(text, cuts);
        if (start >= cuts.size()) return;
        const auto taken = shrinking.take_first(cuts.size() - start, [&](std::size_t i) {
            return std::optional(Specimen{text.spliced(cuts[start + i]()), from.like});
        });
        if (!taken) return;
        start += *taken;
        start -= std::min<std::size_t>(start, 4);
    }
}

}  // namespace

void cut_text(Shrinking& shrinking) {
    shrinking.until_stuck([&] {
        // By powers of two, but for 3, which is a common number of lines or of copies.
        for (std::size_t size = std::bit_floor(shrinking.best().input.size()); size > 0; size = size == 4 ? 3
                                                                                                : size == 3
                                                                                                    ? 2
                                                                                                    : size / 2) {
            for (const auto add : {add_line_cuts, add_token_cuts, add_character_cuts})
                sweep_cuts(shrinking, [&](const Tokens& text, Cuts& cuts) { add(text, size, cuts); });
        }
        sweep_cuts(shrinking, add_value_cuts);
        sweep_cuts(shrinking, add_contractions);
    });
}

}  // namespace xorjudge
