#include "stress/inputs/inferred_constraints.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

// Whether each property of a fixed list holds. The "header" is the first line, and only its first numbers are used.
using Properties = std::vector<bool>;
using Value = long double;  // holds any 64-bit integer exactly
using Lines = std::vector<TokenizedInput::Line>;

constexpr std::size_t header_size = 4;
constexpr Value no_value = -1e30L;

Value numeric_value(std::string_view token) {
    const auto number = parse_number_token(token);
    return number ? static_cast<Value>(number->magnitude) * (number->negative ? -1 : 1) : no_value;
}

Value value_at(TokenizedInput::Line line, std::size_t index) {
    return index < line.size() ? numeric_value(line[index]) : no_value;
}

void intersect_with(Properties& required, const Properties& properties) {
    required.resize(properties.size(), true);
    for (std::size_t i = 0; i < properties.size(); ++i) required[i] = required[i] && properties[i];
}

// Whether all sizes from `min` to `max` equal a * h + b, for each number h of the header and small constants a and b.
void add_size_properties(Value min, Value max, TokenizedInput::Line header, Properties& properties) {
    for (std::size_t h = 0; h < header_size; ++h) {
        for (const Value factor : {0, 1, 2, 3, 4}) {
            for (const Value offset : {-1, 0, 1, 2, 3, 4}) {
                const Value size = factor * value_at(header, h) + offset;
                properties.push_back(min >= size && max <= size);
            }
        }
    }
}

// Properties of lines that have the same role, relative to their header. If there are no lines, all of them hold.
void add_line_properties(const Lines& lines, TokenizedInput::Line header, Properties& properties) {
    struct Range {
        Value min = -no_value;
        Value max = no_value;
        void add(Value value) {
            min = std::min(min, value);
            max = std::max(max, value);
        }
    };
    Range widths;
    Range lengths;
    std::array<Range, header_size + 1> columns;  // the last entry covers all further columns
    bool distinct = true;
    bool ascending = true;
    bool first_two_differ = true;
    bool first_two_ascend = true;
    for (const TokenizedInput::Line line : lines) {
        widths.add(static_cast<Value>(line.size()));
        for (std::size_t i = 0; i < line.size(); ++i) {
            lengths.add(static_cast<Value>(line[i].size()));
            columns.at(std::min(i, header_size)).add(numeric_value(line[i]));
        }
        distinct = distinct && std::set(line.begin(), line.end()).size() == line.size();
        ascending = ascending && std::ranges::is_sorted(line, {}, numeric_value);
        first_two_differ = first_two_differ && (line.size() < 2 || line[0] != line[1]);
        first_two_ascend = first_two_ascend && (line.size() < 2 || numeric_value(line[0]) <= numeric_value(line[1]));
    }
    properties.insert(properties.end(),
                      {distinct, ascending, first_two_differ && widths.max <= 3, first_two_ascend && widths.max <= 3});
    add_size_properties(widths.min, widths.max, header, properties);
    for (std::size_t h = 0; h < header_size; ++h) {
        properties.push_back(lengths.min >= value_at(header, h) && lengths.max <= value_at(header, h));
        for (const Range& column : columns) {
            const Value bound = value_at(header, h) == no_value ? -no_value : value_at(header, h);
            properties.insert(properties.end(), {column.max <= bound, column.max < bound});
        }
    }
    for (const Range& column : columns) properties.insert(properties.end(), {column.min >= 0, column.min >= 1});
}

// For an input with several tests: after the first line come blocks of `period` lines, each with its own header.
void add_block_properties(const Lines& lines, std::size_t period, Properties& properties) {
    Properties common;
    const auto intersect_block = [&](TokenizedInput::Line header, std::size_t first, bool exists) {
        Properties block;
        for (std::size_t i = first; i < first + period; ++i)
            add_line_properties(exists && i < lines.size() ? Lines{lines[i]} : Lines{}, header, block);
        intersect_with(common, block);
    };
    intersect_block({}, 0, false);
    constexpr std::size_t max_lines = 1000;
    for (std::size_t first = 1; first < std::min(lines.size(), max_lines); first += period)
        intersect_block(lines[first], first, true);
    properties.insert(properties.end(), common.begin(), common.end());
}

Properties evaluate_properties(const TokenizedInput& text) {
    Lines lines;
    for (std::size_t i = 0; i < text.line_count(); ++i) lines.push_back(text.line(i));
    const TokenizedInput::Line header = lines.empty() ? TokenizedInput::Line{} : lines.front();
    const auto from = [&](std::size_t first, std::size_t end) {
        return Lines(lines.begin() + static_cast<std::ptrdiff_t>(std::min(first, lines.size())),
                     lines.begin() + static_cast<std::ptrdiff_t>(std::min(end, lines.size())));
    };
    Properties properties{!text.all().empty()};
    for (std::size_t i = 0; i < 4; ++i) {
        add_line_properties(from(i, i + 1), header, properties);
        add_line_properties(from(i, lines.size()), header, properties);
    }
    for (const std::size_t period : {2U, 3U}) add_block_properties(lines, period, properties);
    return properties;
}

Properties evaluate_line_count_rules(const TokenizedInput& text) {
    const auto line = [&](std::size_t i) { return i < text.line_count() ? text.line(i) : TokenizedInput::Line{}; };
    const auto count = static_cast<Value>(text.line_count());
    Properties properties;
    for (std::size_t i = 0; i < 4; ++i) {
        // The count may follow from two numbers of the header, or from a later line, such as a number of queries.
        add_size_properties(count - value_at(line(0), i), count - value_at(line(0), i), line(0), properties);
        add_size_properties(count - static_cast<Value>(i), count - static_cast<Value>(i), line(i), properties);
    }
    return properties;
}

bool has_all(const Properties& required, const Properties& properties) {
    Properties common = required;
    intersect_with(common, properties);
    return common == required;
}

std::uint64_t first_number(const TokenizedInput& text) {
    return text.all().empty() ? 0 : parse_unsigned_token(text.all().front()).value_or(0);
}

}  // namespace

void InferredConstraints::learn(std::string_view input) {
    const TokenizedInput text(input);
    intersect_with(properties_, evaluate_properties(text));
    intersect_with(line_count_rules_, evaluate_line_count_rules(text));
    for (const char c : input) alphabet_.set(static_cast<unsigned char>(c));
    min_first_number_ = std::min(min_first_number_, first_number(text));
}

bool InferredConstraints::determine_line_count() const {
    return std::ranges::count(line_count_rules_, true) > 0;
}

bool InferredConstraints::allow(std::string_view input) const {
    const TokenizedInput text(input);
    // A minimum size of 2 or 3 is probably a constraint of the problem. A higher one is just the generator's choice.
    if (min_first_number_ <= 3 && first_number(text) < min_first_number_) return false;
    const auto is_known = [&](char c) { return is_digit(c) || alphabet_[static_cast<unsigned char>(c)]; };
    return std::ranges::all_of(input, is_known) && has_all(properties_, evaluate_properties(text)) &&
           has_all(line_count_rules_, evaluate_line_count_rules(text));
}

}  // namespace xorjudge::stress
