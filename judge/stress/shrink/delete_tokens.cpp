// Shrinks an input by deleting lines, tokens and characters.
//
// This code does not know the input format. It proposes each deletion together with every earlier number that might be
// the count of the deleted items, and the validator rejects the wrong guesses.
#include <bit>

#include "stress/shrink/shrinker.hpp"

namespace xorjudge::stress {
namespace {

// The candidates of one sweep. A candidate's edits are computed only if it is tried.
using Deletions = std::vector<std::function<TextEdits()>>;

constexpr std::size_t max_header_tokens = 4;    // a longer line is not searched for counts
constexpr std::size_t max_deletions = 3000;     // in one sweep
constexpr std::size_t short_input_tokens = 40;  // up to this size, deletions are tried at every offset

// A number in the input that may be the count of some later items.
struct CountToken {
    std::string_view token;
    std::uint64_t value = 0;

    TextEdit lowered_by(std::uint64_t amount) const { return {token, std::to_string(value - amount)}; }
};

// The possible counts for line `index`: the numbers on the first two lines, and on the nearest short lines above it.
std::vector<CountToken> counts_above(const TokenizedInput& text, std::size_t index) {
    std::set<std::size_t> lines{0, 1};
    const std::size_t width = text.line(index).size();
    for (std::size_t distance = 1; distance <= std::min<std::size_t>(index, 64) && lines.size() < 4; ++distance) {
        const std::size_t above = index - distance;
        const std::size_t size = text.line(above).size();
        if (size <= max_header_tokens && (size != width || above + 1 == index)) lines.insert(above);
    }
    std::vector<CountToken> counts;
    for (const std::size_t line : lines) {
        if (line >= index || text.line(line).size() > max_header_tokens) continue;
        for (const std::string_view token : text.line(line)) {
            if (const auto value = parse_unsigned_token(token)) counts.push_back({token, *value});
        }
    }
    return counts;
}

// Numbers from line `from` on may be 1-based indices into the list, as in queries. After `deleted` items are removed at
// `first`, later indices move down, and the indices of deleted items move to the item before them.
void renumber(const TokenizedInput& text, std::size_t from, const CountToken& count, std::uint64_t first,
              std::uint64_t deleted, TextEdits& edits) {
    for (const std::string_view token : text.from_line(from)) {
        const auto value = parse_unsigned_token(token);
        if (!value || *value <= first || *value > count.value) continue;
        const std::uint64_t index = std::max({*value - std::min(*value, deleted), first, std::uint64_t{1}});
        edits.push_back({token, std::to_string(index)});
    }
}

std::size_t deletion_stride(const TokenizedInput& text, std::size_t size) {
    return text.all().size() <= short_input_tokens ? 1 : size;
}

void add_line_deletions(std::size_t size, const TokenizedInput& text, Deletions& deletions) {
    for (std::size_t first = 0; first + size <= text.line_count() && deletions.size() < max_deletions;
         first += deletion_stride(text, size)) {
        const TextEdit lines = text.delete_lines(first, size);
        for (const CountToken& count : counts_above(text, first)) {
            if (count.value > text.line_count()) continue;
            // One item may consist of one, two or three lines, or of all the deleted lines.
            for (const std::size_t items : std::set<std::size_t>{size, size / 2, size / 3, 1}) {
                if (items == 0 || items > count.value || size % items != 0) continue;
                deletions.emplace_back([=] { return TextEdits{lines, count.lowered_by(items)}; });
            }
        }
        deletions.emplace_back([=] { return TextEdits{lines}; });
    }
}

// Counts the consecutive lines from `index` on that have equally many tokens, such as parallel arrays or table rows.
std::size_t count_same_width_lines(const TokenizedInput& text, std::size_t index) {
    std::size_t end = index + 1;
    while (end < text.line_count() && text.line(end).size() == text.line(index).size()) ++end;
    return end - index;
}

// How much to lower `count` when `deleted` of a line's `length` tokens are removed. The length may be about the count,
// twice the count, or 2 to the power of the count. Returns 0 if the count does not fit the line.
std::uint64_t count_decrement(std::uint64_t count, std::size_t length, std::size_t deleted) {
    if (count + 1 >= length && count <= length + 1) return deleted <= count ? deleted : 0;
    if (count == length / 2) return deleted % 2 == 0 ? deleted / 2 : 0;
    return count < 64 && length == std::uint64_t{1} << count && deleted == length / 2 ? 1 : 0;
}

// Ranges of tokens on one line, each as its first token and its length.
using TokenRanges = std::vector<std::pair<std::size_t, std::size_t>>;

void add_range_deletions(const TokenizedInput& text, std::size_t index, const TokenRanges& ranges,
                         const TextEdits& extra_edits, Deletions& deletions) {
    const TokenizedInput::Line line = text.line(index);
    std::size_t deleted = 0;
    for (const auto& range : ranges) deleted += range.second;
    const auto delete_from_lines = [&text, index, ranges, extra_edits](std::size_t lines) {
        TextEdits edits = extra_edits;
        for (std::size_t i = index; i < index + lines; ++i) {
            for (const auto& [first, size] : ranges) edits.push_back(text.delete_tokens_on_line(i, first, size));
        }
        return edits;
    };
    std::vector<CountToken> counts = counts_above(text, index);
    if (const auto leading_count = parse_unsigned_token(line.front());
        leading_count && *leading_count + 1 == line.size() && ranges.front().first > 0)
        counts.push_back({line.front(), *leading_count});
    for (const CountToken& count : counts) {
        const std::uint64_t amount = count_decrement(count.value, line.size(), deleted);
        if (amount == 0) continue;
        for (const std::size_t lines : std::set<std::size_t>{1, count_same_width_lines(text, index)}) {
            for (const bool renumbers : {false, true}) {
                if (renumbers && (index + lines == text.line_count() || ranges.size() > 1)) continue;
                deletions.emplace_back([=, &text] {
                    TextEdits edits = delete_from_lines(lines);
                    edits.push_back(count.lowered_by(amount));
                    if (renumbers) renumber(text, index + lines, count, ranges.front().first, amount, edits);
                    return edits;
                });
            }
        }
    }
    if (counts.empty()) deletions.emplace_back([=] { return delete_from_lines(1); });
}

void add_token_deletions(std::size_t size, const TokenizedInput& text, Deletions& deletions) {
    for (std::size_t index = 0; index < text.line_count(); ++index) {
        for (std::size_t first = 0; first + size <= text.line(index).size() && deletions.size() < max_deletions;
             first += deletion_stride(text, size))
            add_range_deletions(text, index, {{first, size}}, {}, deletions);
    }
}

// Deletions that keep a property which most others would break: that values come in pairs, or the XOR of all values.
void add_value_deletions(const TokenizedInput& text, Deletions& deletions) {
    for (std::size_t index = 0; index < text.line_count(); ++index) {
        const TokenizedInput::Line line = text.line(index);
        std::map<std::string_view, TokenRanges> positions;
        for (std::size_t i = 0; i < line.size(); ++i) {
            TokenRanges& ranges = positions[line[i]];
            if (!ranges.empty() && ranges.back().first + ranges.back().second == i) {
                ++ranges.back().second;
            } else {
                ranges.emplace_back(i, 1);
            }
        }
        for (const auto& [token, ranges] : positions) {
            if (deletions.size() >= max_deletions) return;
            if (ranges.size() > 1) add_range_deletions(text, index, ranges, {}, deletions);
        }
        for (std::size_t i = 1; i < line.size() && deletions.size() < max_deletions; ++i) {
            const auto left = parse_unsigned_token(line[i - 1]);
            const auto right = parse_unsigned_token(line[i]);
            if (left && right)
                add_range_deletions(text, index, {{i, 1}}, {{line[i - 1], std::to_string(*left ^ *right)}}, deletions);
        }
    }
}

// Deletes an edge of a graph, and merges its two ends into one vertex.
void add_edge_contractions(const TokenizedInput& text, Deletions& deletions) {
    const TokenizedInput::Line header = text.line(0);
    const std::uint64_t vertices = unsigned_at(header, 0);
    const std::uint64_t edges = unsigned_at(header, 1);
    for (std::size_t index = 1; index < text.line_count() && deletions.size() < max_deletions; ++index) {
        const TokenizedInput::Line edge = text.line(index);
        const std::uint64_t kept = std::min(unsigned_at(edge, 0), unsigned_at(edge, 1));
        const std::uint64_t merged = std::max(unsigned_at(edge, 0), unsigned_at(edge, 1));
        if (edge.size() < 2 || edge.size() > 3 || kept == merged || merged > vertices) continue;
        for (const bool counts_edges : {false, true}) {
            if (counts_edges && edges == 0) continue;
            deletions.emplace_back([=, &text] {
                TextEdits edits{text.delete_lines(index, 1), {header[0], std::to_string(vertices - 1)}};
                if (counts_edges) edits.push_back({header[1], std::to_string(edges - 1)});
                for (std::size_t i = 1; i < text.line_count(); ++i) {
                    if (text.line(i).size() < 2 || text.line(i).size() > 3) continue;
                    for (const std::string_view end : text.line(i).first(2)) {
                        const std::uint64_t vertex = parse_unsigned_token(end).value_or(0);
                        if (vertex >= merged)
                            edits.push_back({end, std::to_string(vertex == merged ? kept : vertex - 1)});
                    }
                }
                return edits;
            });
        }
    }
}

// Deletes the same characters from a word and from the equally long words below it, as for the columns of a grid.
void add_character_deletions(std::size_t size, const TokenizedInput& text, Deletions& deletions) {
    for (std::size_t index = 0; index < text.line_count() && deletions.size() < max_deletions; ++index) {
        if (text.line(index).size() != 1) continue;
        const std::size_t length = text.line(index).front().size();
        std::vector<std::string_view> rows;
        for (std::size_t i = index; text.line(i).size() == 1 && text.line(i).front().size() == length; ++i)
            rows.push_back(text.line(i).front());
        std::vector<std::optional<CountToken>> counts;
        for (const CountToken& count : counts_above(text, index)) {
            if (count.value == length) counts.emplace_back(count);
        }
        if (!parse_number_token(rows.front())) counts.emplace_back();
        for (std::size_t first = 0; size < length && first + size <= length && deletions.size() < max_deletions;
             first += size) {
            for (const auto& count : counts) {
                deletions.emplace_back([=] {
                    TextEdits edits;
                    for (const std::string_view row : rows) edits.push_back({row.substr(first, size)});
                    if (count) edits.push_back(count->lowered_by(size));
                    return edits;
                });
            }
        }
        index += rows.size() - 1;
    }
}

// After each success the list of deletions is rebuilt, and the sweep continues from about the same position.
void sweep_deletions(Shrinker& shrinker, const std::function<void(const TokenizedInput&, Deletions&)>& add) {
    for (std::size_t start = 0; !shrinker.is_out_of_time();) {
        const TestInput from{shrinker.best().text, shrinker.best().base_case};
        const TokenizedInput text(from.text);
        Deletions deletions;
        add(text, deletions);
        if (start >= deletions.size()) return;
        const auto candidate = [&](std::size_t i) {
            return TestInput{text.apply(deletions[start + i]()), from.base_case};
        };
        const auto taken = shrinker.try_candidates(deletions.size() - start, candidate);
        if (!taken) return;
        start += *taken;
        start -= std::min<std::size_t>(start, 4);
    }
}

}  // namespace

void delete_tokens(Shrinker& shrinker) {
    // Halves the size, but also tries 3, which is a common number of lines or of copies.
    const auto next_deletion_size = [](std::size_t size) { return size == 4 || size == 3 ? size - 1 : size / 2; };
    shrinker.repeat_until_stable([&] {
        for (auto size = std::bit_floor(shrinker.best().text.size()); size > 0; size = next_deletion_size(size)) {
            for (const auto add : {add_line_deletions, add_token_deletions, add_character_deletions})
                sweep_deletions(shrinker, std::bind_front(add, size));
        }
        sweep_deletions(shrinker, add_value_deletions);
        sweep_deletions(shrinker, add_edge_contractions);
    });
}

}  // namespace xorjudge::stress
