// The values of a Checktestdata script, and arithmetic on them. Nothing is ever rounded: a float is a fraction.
#pragma once

#include <compare>
#include <memory>
#include <string>
#include <string_view>

#include "checktestdata/limits.hpp"

namespace xorjudge::checktestdata {

// An integer, a float, a string, or no value. A number of up to 18 digits needs no allocation, and copies of any other
// value share its memory.
class Value {
public:
    enum class Type { none, integer, floating, string };

    Value() = default;
    explicit Value(std::int64_t number) : type_(Type::integer), small_(number) {}
    static Value from_string(std::string_view text);
    // The text must have the form -?[0-9]+(\.[0-9]*)?([eE][+-]?[0-9]+)?. Only digits alone give an integer. Throws
    // ScriptError if the number has too many digits.
    static Value from_number(std::string_view text, const Limits& limits);

    Type type() const { return type_; }
    bool exists() const { return type_ != Type::none; }
    bool is_number() const { return type_ == Type::integer || type_ == Type::floating; }
    // Whether it is an integer that small() can give.
    bool is_small_integer() const { return type_ == Type::integer && !large_; }
    std::int64_t small() const { return small_; }
    // It must be a string.
    const std::string& text() const;
    // All digits. It must be an integer.
    std::string digits() const;
    // Short and on one line, for a message.
    std::string describe() const;

    // Numbers compare by their value, so 1 equals 1.0. They come before all strings, which compare byte by byte.
    std::weak_ordering operator<=>(const Value& other) const {
        return !large_ && !other.large_ && scale_ == other.scale_ ? small_ <=> other.small_ : compare(other);
    }
    bool operator==(const Value& other) const { return std::is_eq(*this <=> other); }

    // `operation` is one of + - * / % ^. Throws ScriptError.
    Value calculate(char operation, const Value& right, const Limits& limits) const;

private:
    struct Large;
    static Value from_large(Type type, Large large, const Limits& limits);
    // Its own Large, or else `spare` filled with its number.
    const Large& as_large(Large& spare) const;
    std::strong_ordering compare(const Value& other) const;
    Value calculate_large(char operation, const Value& right, const Limits& limits) const;

    Type type_ = Type::none;
    int scale_ = 0;  // without `large_`, the number is small_ / 10^scale_
    std::int64_t small_ = 0;
    std::shared_ptr<const Large> large_;  // never an integer that fits in `small_`
};

// The start of the text, on one line and safe to show.
std::string excerpt(std::string_view text);

}  // namespace xorjudge::checktestdata
