// The variables of a running Checktestdata script.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "checktestdata/value.hpp"

namespace xorjudge::checktestdata {

// Which element of a variable is meant. The usual ones have a slot: 0 for `a` itself, and i + 1 for `a[i]`.
struct Index {
    static constexpr std::size_t no_slot = SIZE_MAX;

    // Adds one more integer between the brackets.
    void append(const Value& integer);
    // Such as "[3,-4]". It is empty for the variable itself.
    std::string text() const;

    std::size_t slot = 0;
    std::string key;  // the text, if there is no slot
};

// All values that share a name: `a`, `a[1]` and `a[2,3]` are three elements of one variable.
class Variable {
public:
    std::size_t size() const { return size_; }
    // Null if the element has no value.
    const Value* find(const Index& index) const;
    void set(const Index& index, Value value);
    bool contains(const Value& value);
    // Those of all elements, in no particular order.
    std::vector<Index> indices() const;

private:
    Value& element(const Index& index);

    std::vector<Value> slots_;  // for an array that is filled in order, from 0 or from 1
    std::unordered_map<std::string, Value> others_;
    std::size_t size_ = 0;
    std::optional<std::map<Value, std::size_t>> counts_;  // of each value, from the first call of contains() on
};

// A variable with its name, for messages.
struct NamedVariable {
    const std::string& name;
    const Variable& variable;
};

// Why the variables fail the test UNIQUE. Nothing if they have the same indices, and no two indices have the same value
// in all of them.
std::optional<std::string> why_not_unique(const std::vector<NamedVariable>& columns);

}  // namespace xorjudge::checktestdata
