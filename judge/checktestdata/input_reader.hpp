// Reads the input that a Checktestdata script validates.
#pragma once

#include "checktestdata/script.hpp"

namespace xorjudge::checktestdata {

enum class Whitespace {
    exact,
    lenient,  // a space may be any run of blanks, and a line may start and end with blanks
};

// The numbers from `low` to `high`, both included.
struct Range {
    bool contains(const Value& value) const { return low <= value && value <= high; }
    // "from 1 to 10", or "equal to 3".
    std::string describe() const;

    Value low;
    Value high;
};

// A position in the input, which must outlive it. Each read either moves on, or throws InvalidInput.
class InputReader {
public:
    InputReader(std::string_view input, Whitespace whitespace, const Limits& limits);

    bool at_end() const { return position_ == input_.size(); }
    bool next_is_one_of(std::string_view characters) const;

    void read_space();
    void read_newline();
    void read_end() const;
    void read_string(std::string_view expected);
    // `text` is the pattern as it was written.
    std::string_view read_match(const Pattern& pattern, std::string_view text);
    Value read_integer(const Range& range);
    Value read_float(const Range& range, const std::optional<Range>& decimals, Notation notation);

    // Throws InvalidInput at the start of the last number or string that was read.
    [[noreturn]] void reject_last_value(const std::string& message) const;

private:
    bool skip(char c);
    std::string_view skip_digits();
    void skip_blanks();
    Value last_number() const;
    [[noreturn]] void fail(std::size_t position, const std::string& message) const;
    // Throws "expected <expected>, but found <what is at the position>".
    [[noreturn]] void fail_expecting(std::size_t position, const std::string& expected) const;

    std::string_view input_;
    Whitespace whitespace_;
    Limits limits_;
    std::size_t position_ = 0;
    std::size_t value_start_ = 0;
};

}  // namespace xorjudge::checktestdata
