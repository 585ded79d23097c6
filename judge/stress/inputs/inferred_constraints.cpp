#include "stress/inputs/inferred_constraints.hpp"

#include <algorithm>
#include <set>

#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

// Whether each property of a fixed list holds. The "header" is the first line, and only its first numbers are used.
using Properties = std::vector<bool>;
using Value = long double;  // holds any 64-bit integer exactly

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

// Properties of the lines from `first` to before `end`, which have the same role, relative to their header.
void add_line_properties(const TokenizedInput& text, std::size_t first, std::size_t end, TokenizedInput::Line header,
                         Properties& properties) {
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
    for (std::size_t index = first; index < std::min(end, text.line_count()); ++index) {
        const TokenizedInput::Line line = text.line(index);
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
void add_block_properties(const TokenizedInput& text, std::size_t period, Properties& properties) {
    constexpr std::size_t max_lines = 1000;
    Properties common;  // starts as the properties of a block with no lines
    for (std::size_t i = 0; i < period; ++i) add_line_properties(text, 0, 0, {}, common);
    for (std::size_t first = 1; first < std::min(text.line_count(), max_lines); first += period) {
        Properties block;
        for (std::size_t i = first; i < first + period; ++i)
            add_line_properties(text, i, i + 1, text.line(first), block);
        intersect_with(common, block);
    }
    properties.insert(properties.end(), common.begin(), common.end());
}

Properties evaluate_properties(const TokenizedInput& text) {
    Properties properties{!text.all().empty()};
    for (std::size_t i = 0; i < 4; ++i) {
        add_line_properties(text, i, i + 1, text.line(0), properties);
        add_line_properties(text, i, text.line_count(), text.line(0), properties);
    }
    for (const std::size_t period : {2U, 3U}) add_block_properties(text, period, properties);
    return properties;
}

Properties evaluate_line_count_rules(const TokenizedInput& text) {
    const auto count = static_cast<Value>(text.line_count());
    Properties properties;
    for (std::size_t i = 0; i < 4; ++i) {
        // The count may follow from two numbers of the header, or from a later line, such as a number of queries.
        const Value rest = count - value_at(text.line(0), i);
        add_size_properties(rest, rest, text.line(0), properties);
        add_size_properties(count - static_cast<Value>(i), count - static_cast<Value>(i), text.line(i), properties);
    }
    return properties;
}

bool has_all(const Properties& required, const Properties& properties) {
    return std::ranges::equal(required, properties, [](bool is_required, bool holds) { return !is_required || holds; });
}

}  // namespace

void InferredConstraints::learn(std::string_view input) {
    const TokenizedInput text(input);
    intersect_with(properties_, evaluate_properties(text));
    intersect_with(line_count_rules_, evaluate_line_count_rules(text));
    for (const char c : input) alphabet_.set(static_cast<unsigned char>(c));
    min_first_number_ = std::min(min_first_number_, unsigned_at(text.all(), 0));
}

bool InferredConstraints::predicts_line_count() const {
    return std::ranges::count(line_count_rules_, true) > 0;
}

bool InferredConstraints::allows(std::string_view input) const {
    const TokenizedInput text(input);
    // A minimum size of 2 or 3 is probably a constraint of the problem. A higher one is just the generator's choice.
    if (min_first_number_ <= 3 && unsigned_at(text.all(), 0) < min_first_number_) return false;
    const auto is_known = [&](char c) { return is_digit(c) || alphabet_[static_cast<unsigned char>(c)]; };
    return std::ranges::all_of(input, is_known) && has_all(properties_, evaluate_properties(text)) &&
           has_all(line_count_rules_, evaluate_line_count_rules(text));
}

}  // namespace xorjudge::stress
