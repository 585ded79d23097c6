#include "stress/inputs/value_lists.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

// A shorter line is more likely a header, an edge or a query.
constexpr std::size_t min_list_length = 5;
// If there are more lines than this, they are the rows of a matrix or the lists of many tests, and change together.
constexpr std::size_t max_separate_rows = 4;

using ValueList = std::vector<std::string_view>;

// Lists that probably have the same bounds, with the range of their absolute values.
struct ListGroup {
    std::vector<ValueList> lists;
    ValueRange range{.low = UINT64_MAX, .high = 0};
};

std::uint64_t absolute_value(std::string_view number) {
    return parse_number_token(number).value_or(SignedNumber{}).magnitude;
}

ListGroup make_list_group(std::vector<ValueList> lists) {
    ListGroup group{std::move(lists)};
    for (const ValueList& list : group.lists) {
        for (const std::string_view number : list) {
            const std::uint64_t value = absolute_value(number);
            group.range.low = std::min(group.range.low, value);
            group.range.high = std::max(group.range.high, value);
        }
    }
    // The smallest of some random values says little about the lower bound, which is usually 0 or 1.
    if (group.range.low > 10 && group.range.low < group.range.high / 2) group.range.low = 1;
    return group;
}

std::vector<ListGroup> find_list_groups(const TokenizedInput& tokens) {
    const auto is_number = [](std::string_view token) { return parse_number_token(token).has_value(); };
    std::vector<ValueList> rows;
    std::map<std::pair<std::size_t, std::size_t>, ValueList> columns;  // by the length of the line, and the position
    for (std::size_t i = 0; i < tokens.line_count(); ++i) {
        const TokenizedInput::Line line = tokens.line(i);
        if (line.size() >= min_list_length) {
            // Such a line may start with its own length.
            const TokenizedInput::Line row = line.subspan(unsigned_at(line, 0) == line.size() - 1 ? 1 : 0);
            if (std::ranges::all_of(row, is_number)) rows.emplace_back(row.begin(), row.end());
            continue;
        }
        for (std::size_t column = 0; i > 0 && column < line.size(); ++column) {
            if (is_number(line[column])) columns[{line.size(), column}].push_back(line[column]);
        }
    }
    std::vector<ListGroup> groups;
    if (rows.size() > 1 && rows.size() <= max_separate_rows) {
        for (const ValueList& row : rows) groups.push_back(make_list_group({row}));
    }
    if (!rows.empty()) groups.push_back(make_list_group(std::move(rows)));
    for (auto& [place, column] : columns) {
        if (column.size() >= min_list_length) groups.push_back(make_list_group({std::move(column)}));
    }
    return groups;
}

// Counts, indices and kinds of query have narrow ranges, so the widest of three groups most likely holds values.
const ListGroup& pick_list_group(const std::vector<ListGroup>& groups, Rng& rng) {
    const ListGroup* widest = &rng.pick(groups);
    for (int i = 0; i < 2; ++i) {
        const ListGroup& other = rng.pick(groups);
        if (other.range.high > widest->range.high) widest = &other;
    }
    return *widest;
}

// Moves equal values apart, by as little as possible. The range must have room for all of them.
void spread_repeats(Values& values, ValueRange range) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return values[i]; });
    std::uint64_t lowest_free = range.low;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        std::uint64_t& value = values[order[rank]];
        const std::uint64_t highest_free = range.high - (order.size() - 1 - rank);
        value = std::min(std::max(value, lowest_free), highest_free);
        lowest_free = value + 1;
    }
}

// A validator may demand these properties, so a list that has them keeps them.
void keep_properties(const ValueList& list, Values& values, ValueRange range, Rng& rng) {
    Values old(list.size());
    std::ranges::transform(list, old.begin(), absolute_value);
    const bool was_sorted = std::ranges::is_sorted(old) && old.front() != old.back();
    std::ranges::sort(old);
    const bool was_distinct = std::ranges::adjacent_find(old) == old.end();
    // Random values are also distinct by chance.
    if (was_distinct && rng.up_to(2) == 0) spread_repeats(values, range);
    if (was_sorted) std::ranges::sort(values);
}

}  // namespace

std::size_t longest_value_list(std::string_view input) {
    std::size_t longest = 0;
    for (const ListGroup& group : find_list_groups(TokenizedInput(input))) {
        for (const ValueList& list : group.lists) longest = std::max(longest, list.size());
    }
    return longest;
}

std::optional<std::string> reshape_values(std::string_view input, ValueShape shape, Rng& rng) {
    const TokenizedInput tokens(input);
    const std::vector<ListGroup> groups = find_list_groups(tokens);
    if (groups.empty()) return std::nullopt;
    const ListGroup& group = pick_list_group(groups, rng);
    const bool is_collision = shape == ValueShape::unordered_map_collisions || shape == ValueShape::dict_collisions;
    const bool keeps_signs = !is_collision && rng.up_to(1) == 0;
    TextEdits edits;
    for (const ValueList& list : group.lists) {
        Values values = draw_values(shape, list.size(), group.range, rng);
        if (values.empty()) continue;
        if (!is_collision) keep_properties(list, values, group.range, rng);
        for (std::size_t i = 0; i < list.size(); ++i) {
            const bool is_negative = keeps_signs && list[i].starts_with('-') && values[i] > 0;
            edits.push_back({list[i], (is_negative ? "-" : "") + std::to_string(values[i])});
        }
    }
    if (edits.empty()) return std::nullopt;
    return tokens.apply(std::move(edits));
}

}  // namespace xorjudge::stress
