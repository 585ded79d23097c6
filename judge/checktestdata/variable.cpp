#include "checktestdata/variable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "base/text.hpp"

namespace xorjudge::checktestdata {

void Index::append(const Value& integer) {
    if (slot == 0 && integer.is_small_integer() && integer.small() >= 0) {
        slot = static_cast<std::size_t>(integer.small()) + 1;
        return;
    }
    if (slot != no_slot) key = slot == 0 ? "" : text();
    if (!key.empty()) key.back() = ',';
    key.append(key.empty() ? "[" : "").append(integer.digits()).append("]");
    slot = no_slot;
}

std::string Index::text() const {
    if (slot == no_slot) return key;
    return slot == 0 ? "" : '[' + std::to_string(slot - 1) + ']';
}

const Value* Variable::find(const Index& index) const {
    if (index.slot < slots_.size()) return slots_[index.slot].exists() ? &slots_[index.slot] : nullptr;
    const auto found = others_.find(index.text());
    return found != others_.end() ? &found->second : nullptr;
}

Value& Variable::element(const Index& index) {
    if (slots_.empty()) slots_.resize(2);
    if (index.slot == slots_.size() && (others_.empty() || !others_.contains(index.text()))) slots_.emplace_back();
    return index.slot < slots_.size() ? slots_[index.slot] : others_[index.text()];
}

void Variable::set(const Index& index, Value value) {
    Value& stored = element(index);
    if (!stored.exists()) ++size_;
    if (counts_) {
        ++(*counts_)[value];
        if (stored.exists() && --counts_->at(stored) == 0) counts_->erase(stored);
    }
    stored = std::move(value);
}

bool Variable::contains(const Value& value) {
    if (!counts_) {
        counts_.emplace();
        for (const Index& index : indices()) ++(*counts_)[*find(index)];
    }
    return counts_->contains(value);
}

std::vector<Index> Variable::indices() const {
    std::vector<Index> result;
    result.reserve(size_);
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot].exists()) result.push_back({.slot = slot});
    }
    for (const auto& [key, value] : others_) {
        Index& index = result.emplace_back(Index{.slot = Index::no_slot, .key = key});
        // Another variable may keep the same element in a slot.
        const auto single = parse_integer(std::string_view(key).substr(1, key.size() - 2));
        if (single && *single >= 0) index = {.slot = static_cast<std::size_t>(*single) + 1};
    }
    return result;
}

std::optional<std::string> why_not_unique(const std::vector<NamedVariable>& columns) {
    const NamedVariable& first = columns.front();
    const std::vector<Index> indices = first.variable.indices();
    std::vector<Value> table;  // a row for each index
    table.reserve(indices.size() * columns.size());
    const auto differing = [&](const NamedVariable& other) {
        return fmt::format("{} and {} have different indices", excerpt(first.name), excerpt(other.name));
    };
    for (const NamedVariable& column : columns) {
        if (column.variable.size() != indices.size()) return differing(column);
    }
    for (const Index& index : indices) {
        for (const NamedVariable& column : columns) {
            const Value* value = column.variable.find(index);
            if (value == nullptr) return differing(column);
            table.push_back(*value);
        }
    }

    const auto row = [&](std::size_t i) { return std::span(table).subspan(i * columns.size(), columns.size()); };
    std::vector<std::size_t> order(indices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::ranges::lexicographical_compare, row);
    const auto repeated = std::ranges::adjacent_find(order, std::ranges::equal, row);
    if (repeated == order.end()) return std::nullopt;
    Strings values;
    for (const Value& value : row(*repeated)) values.push_back(value.describe());
    return fmt::format(
        "{} is at both {} and {}", excerpt(values.size() == 1 ? values[0] : '(' + join(values, ", ") + ')'),
        excerpt(first.name + indices[repeated[0]].text()), excerpt(first.name + indices[repeated[1]].text()));
}

}  // namespace xorjudge::checktestdata
