#include "analysis/habits.hpp"

#include <algorithm>
#include <set>

#include "analysis/tokens.hpp"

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
    traits.insert(traits.end(), {distinct, ascending, first_two_differ, first_two_ascend});
    add_size_traits(widths.least, widths.most, header, traits);
    for (std::size_t h = 0; h < header_size; ++h) {
        traits.push_back(lengths.least >= value_at(header, h) && lengths.most <= value_at(header, h));
        for (const Range& column : columns) {
            traits.insert(traits.end(), {column.most <= value_at(header, h), column.most < value_at(header, h)});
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

Traits traits_of(std::string_view input) {
    const Tokens text(input);
    Lines lines;
    for (std::size_t i = 0; i < text.line_count(); ++i) lines.push_back(text.line(i));
    const Tokens::Line header = lines.empty() ? Tokens::Line{} : lines.front();
    const auto from = [&](std::size_t first, std::size_t end) {
        return Lines(lines.begin() + static_cast<std::ptrdiff_t>(std::min(first, lines.size())),
                     lines.begin() + static_cast<std::ptrdiff_t>(std::min(end, lines.size())));
    };
    Traits traits{!text.all().empty()};
    const auto count = static_cast<Value>(lines.size());
    add_size_traits(count, count, header, traits);
    for (std::size_t h = 0; h < header_size; ++h) {
        const Value rest = count - value_at(header, h);
        add_size_traits(rest, rest, header, traits);
    }
    for (std::size_t i = 0; i < 4; ++i) {
        add_line_traits(from(i, i + 1), header, traits);
        add_line_traits(from(i, lines.size()), header, traits);
        // A count on a line of its own, as of the queries that follow an array.
        const Value below = count - static_cast<Value>(i + 1);
        add_size_traits(below, below, i < lines.size() ? lines[i] : Tokens::Line{}, traits);
    }
    for (const std::size_t period : {2U, 3U}) add_block_traits(lines, period, traits);
    return traits;
}

}  // namespace

void Habits::learn(std::string_view input) {
    const Traits traits = traits_of(input);
    held_.resize(traits.size(), true);
    for (std::size_t i = 0; i < traits.size(); ++i) held_[i] = held_[i] && traits[i];
}

bool Habits::are_kept_by(std::string_view input) const {
    const Traits traits = traits_of(input);
    for (std::size_t i = 0; i < held_.size(); ++i) {
        if (held_[i] && !traits[i]) return false;
    }
    return true;
}

}  // namespace xorjudge
