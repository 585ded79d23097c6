#include "checktestdata/input_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "checktestdata/errors.hpp"

namespace xorjudge::checktestdata {
namespace {

bool has_leading_zero(std::string_view digits) {
    return digits.size() > 1 && digits.front() == '0';
}

std::string describe_start(std::string_view rest) {
    if (rest.empty()) return "the end of the file";
    if (rest.starts_with('\n')) return "the end of the line";
    if (rest.starts_with("\r\n")) return "a Windows line ending (CR LF)";
    if (rest.starts_with(' ')) return "a space";
    if (rest.starts_with(byte_order_mark)) return "a byte order mark";
    return '"' + excerpt(rest.substr(0, rest.find_first_of(" \n"))) + '"';
}

}  // namespace

std::string Range::describe() const {
    if (low == high) return "equal to " + low.describe();
    return fmt::format("from {} to {}", low.describe(), high.describe());
}

InputReader::InputReader(std::string_view input, Whitespace whitespace, const Limits& limits)
    : input_(input), whitespace_(whitespace), limits_(limits) {
    skip_blanks();
}

void InputReader::fail(std::size_t position, const std::string& message) const {
    const std::string_view before = input_.substr(0, position);
    const std::size_t line_start = before.rfind('\n') + 1;
    throw InvalidInput(fmt::format("line {}, column {}: {}", std::ranges::count(before, '\n') + 1,
                                   position - line_start + 1, message));
}

void InputReader::fail_expecting(std::size_t position, const std::string& expected) const {
    fail(position, fmt::format("expected {}, but found {}", expected, describe_start(input_.substr(position))));
}

void InputReader::reject_last_value(const std::string& message) const {
    fail(value_start_, message);
}

bool InputReader::next_is_one_of(std::string_view characters) const {
    return !at_end() && characters.find(input_[position_]) != std::string_view::npos;
}

bool InputReader::skip(char c) {
    if (at_end() || input_[position_] != c) return false;
    ++position_;
    return true;
}

std::string_view InputReader::skip_digits() {
    const std::size_t start = position_;
    while (!at_end() && is_digit(input_[position_])) ++position_;
    return input_.substr(start, position_ - start);
}

void InputReader::skip_blanks() {
    while (whitespace_ == Whitespace::lenient && next_is_one_of(" \t\r\v\f")) ++position_;
}

void InputReader::read_space() {
    const std::size_t start = position_;
    skip(' ');
    skip_blanks();
    if (position_ == start) fail_expecting(position_, "a space");
}

void InputReader::read_newline() {
    skip_blanks();
    if (!skip('\n')) fail_expecting(position_, "the end of the line");
    skip_blanks();
}

void InputReader::read_end() const {
    if (!at_end()) fail_expecting(position_, "the end of the file");
}

void InputReader::read_string(std::string_view expected) {
    value_start_ = position_;
    const auto difference = std::ranges::mismatch(expected, input_.substr(position_)).in1;
    if (difference != expected.end()) {
        const std::size_t word_start = std::string_view(expected.begin(), difference).find_last_of(" \n") + 1;
        fail_expecting(position_ + word_start, '"' + excerpt(expected.substr(word_start)) + '"');
    }
    position_ += expected.size();
}

std::string_view InputReader::read_match(const Pattern& pattern, std::string_view text) {
    value_start_ = position_;
    const auto length = pattern.match(input_.substr(position_));
    if (!length) fail_expecting(position_, "text that matches \"" + excerpt(text) + '"');
    position_ += *length;
    return input_.substr(value_start_, *length);
}

Value InputReader::last_number() const {
    try {
        return Value::from_number(input_.substr(value_start_, position_ - value_start_), limits_);
    } catch (const ScriptError& too_long) {
        reject_last_value(too_long.what());
    }
}

Value InputReader::read_integer(const Range& range) {
    value_start_ = position_;
    const bool is_negative = skip('-');
    const std::string_view digits = skip_digits();
    if (has_leading_zero(digits)) fail_expecting(value_start_, "an integer without leading zeros");
    if (is_negative && digits == "0") fail_expecting(value_start_, "0 without a sign");
    Value value = digits.empty() ? Value() : last_number();
    if (!value.exists() || !range.contains(value)) fail_expecting(value_start_, "an integer " + range.describe());
    return value;
}

Value InputReader::read_float(const Range& range, const std::optional<Range>& decimals, Notation notation) {
    const auto expect = [&](bool condition, const char* what) {
        if (!condition) fail_expecting(value_start_, what);
    };
    value_start_ = position_;
    skip('-');
    const std::string_view whole = skip_digits();
    if (whole.empty()) fail_expecting(value_start_, "a number " + range.describe());
    expect(!has_leading_zero(whole), "a number without leading zeros");
    const bool has_point = skip('.');
    const std::string_view fraction = skip_digits();
    expect(!has_point || !fraction.empty(), "a digit after the decimal point");
    if (notation != Notation::fixed && (skip('e') || skip('E'))) {
        if (!skip('+')) skip('-');
        const std::string_view exponent = skip_digits();
        expect(!exponent.empty() && !has_leading_zero(exponent), "an exponent of digits without leading zeros");
        expect(!decimals || (whole.size() == 1 && whole != "0" && has_point),
               "one digit from 1 to 9 and a decimal point at the start of a number with an exponent");
    } else {
        expect(notation != Notation::scientific, "a number with an exponent, such as 1.5e3");
    }
    if (decimals && !decimals->contains(Value(std::ssize(fraction))))
        fail_expecting(value_start_, "a number of decimals " + decimals->describe());
    Value value = last_number();
    if (!range.contains(value)) fail_expecting(value_start_, "a number " + range.describe());
    return value;
}

}  // namespace xorjudge::checktestdata
