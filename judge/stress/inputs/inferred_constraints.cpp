#include "stress/inputs/inferred_constraints.hpp"

#include <algorithm>
#include <set>

#include "stress/inputs/tokens.hpp"
#include "base/text.hpp"

namespace xorjudge {
namespace {

using Traits = std::vector<bool>;
using Value = long double;  // holds any 64-bit integer exactly
using Lines = std::vector<Tokens::Line>;

constexpr std::size_t header_size = 4;
constexpr Value absent = -1e30L;

Value value_of(std::string_view token) {
    const auto number = number_in(token);
    return number ? static_cast<Value>(number->magnitude) * (number->negative ? -1 : 1) : absent;
}

Value value_at(Tokens::Line line, std::size_t place) {
    return place < line.size() ? value_of(line[place]) : absent;
}

// Whether a size is a number of the header, times a little, plus a little.
void add_size_traits(Value least, Value most, Tokens::Line header, Traits& traits) {
    for (std::size_t h = 0; h < header_size; ++h) {
        for (const Value factor : {0, 1, 2, 3, 4}) {
            for (const Value offset : {-1, 0, 1, 2, 3, 4}) {
                const Value size = factor * value_at(header, h) + offset;
                traits.push_back(least >= size && most <= size);
            }
        }
    }
}

// Of lines that play one part, in a header's shadow. With no such lines every trait holds.
void add_line_traits(const Lines& lines, Tokens::Line header, Traits& traits) {
    struct Range {
        Value least = -absent;
        Value most = absent;
        void add(Value value) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    };
    Range widths;
    Range lengths;
    std::array<Range, header_size + 1> columns;  // the last stands for all further ones
    bool distinct = true;
    bool ascending = true;
    bool first_two_differ = true;
    bool first_two_ascend = true;
    for (const Tokens::Line line : lines) {
        widths.add(static_cast<Value>(line.size()));
        for (std::size_t i = 0; i < line.size(); ++i) {
            lengths.add(static_cast<Value>(line[i].size()));
            columns.at(std::min(i, header_size)).add(value_of(line[i]));
        }
        distinct = distinct && std::set(line.begin(), line.end()).size() == line.size();
        ascending = ascending && std::ranges::is_sorted(line, {}, value_of);
        first_two_differ = first_two_differ && (line.size() < 2 || line[0] != line[1]);
        first_two_ascend = first_two_ascend && (line.size() < 2 || value_of(line[0]) <= value_of(line[1]));
    }
    traits.insert(traits.end(),
                  {distinct, ascending, first_two_differ && widths.most <= 3, first_two_ascend && widths.most <= 3});
    add_size_traits(widths.least, widths.most, header, traits);
    for (std::size_t h = 0; h < header_size; ++h) {
        traits.push_back(lengths.least >= value_at(header, h) && lengths.most <= value_at(header, h));
        for (const Range& column : columns) {
            const Value bound = value_at(header, h) == absent ? -absent : value_at(header, h);
            traits.insert(traits.end(), {column.most <= bound, column.most < bound});
        }
    }
    for (const Range& column : columns) traits.insert(traits.end(), {column.least >= 0, column.least >= 1});
}

// Several tests in one input: after the first line, blocks of `period` lines that each begin with their own header.
void add_block_traits(const Lines& lines, std::size_t period, Traits& traits) {
    Traits common;
    const auto meet = [&](Tokens::Line header, std::size_t first, bool is_there) {
        Traits block;
        for (std::size_t i = first; i < first + period; ++i)
            add_line_traits(is_there && i < lines.size() ? Lines{lines[i]} : Lines{}, header, block);
        common.resize(block.size(), true);
        for (std::size_t i = 0; i < block.size(); ++i) common[i] = common[i] && block[i];
    };
    meet({}, 0, false);
    constexpr std::size_t most_lines = 1000;
    for (std::size_t first = 1; first < std::min(lines.size(), most_lines); first += period)
        meet(lines[first], first, true);
    traits.insert(traits.end(), common.begin(), common.end());
}

Traits traits_of(const Tokens& text) {
    Lines lines;
    for (std::size_t i = 0; i < text.line_count(); ++i) lines.push_back(text.line(i));
    const Tokens::Line header = lines.empty() ? Tokens::Line{} : lines.front();
    const auto from = [&](std::size_t first, std::size_t end) {
        return Lines(lines.begin() + static_cast<std::ptrdiff_t>(std::min(first, lines.size())),
                     lines.begin() + static_cast<std::ptrdiff_t>(std::min(end, lines.size())));
    };
    Traits traits{!text.all().empty()};
    for (std::size_t i = 0; i < 4; ++i) {
        add_line_traits(from(i, i + 1), header, traits);
        add_line_traits(from(i, lines.size()), header, traits);
    }
    for (const std::size_t period : {2U, 3U}) add_block_traits(lines, period, traits);
    return traits;
}

Traits line_count_traits(const Tokens& text) {
    const auto line = [&](std::size_t i) { return i < text.line_count() ? text.line(i) : Tokens::Line{}; };
    const auto count = static_cast<Value>(text.line_count());
    Traits traits;
    for (std::size_t i = 0; i < 4; ++i) {
        // From the header, from two of its numbers, or from a later line, as for the queries that follow an array.
        add_size_traits(count - value_at(line(0), i), count - value_at(line(0), i), line(0), traits);
        add_size_traits(count - static_cast<Value>(i), count - static_cast<Value>(i), line(i), traits);
    }
    return traits;
}

void keep_common(Traits& held, const Traits& traits) {
    held.resize(traits.size(), true);
    for (std::size_t i = 0; i < traits.size(); ++i) held[i] = held[i] && traits[i];
}

bool has_all(const Traits& held, const Traits& traits) {
    Traits common = held;
    keep_common(common, traits);
    return common == held;
}

std::uint64_t first_number(const Tokens& text) {
    return text.all().empty() ? 0 : count_in(text.all().front()).value_or(0);
}

}  // namespace

void Habits::learn(std::string_view input) {
    const Tokens text(input);
    keep_common(held_, traits_of(text));
    keep_common(line_counts_, line_count_traits(text));
    for (const char c : input) alphabet_.set(static_cast<unsigned char>(c));
    least_first_ = std::min(least_first_, first_number(text));
}

bool Habits::explain_the_layout() const {
    return std::ranges::count(line_counts_, true) > 0;
}

bool Habits::are_kept_by(std::string_view input) const {
    const Tokens text(input);
    // A size that starts at 2 or 3 is a rule of the problem. One that starts higher is a whim of the generator.
    const bool is_too_small = least_first_ <= 3 && first_number(text) < least_first_;
    return !is_too_small &&
           std::ranges::all_of(input,
                               [&](char c) { return is_digit(c) || alphabet_[static_cast<unsigned char>(c)]; }) &&
           has_all(held_, traits_of(text)) && has_all(line_counts_, line_count_traits(text));
}

}  // namespace xorjudge
