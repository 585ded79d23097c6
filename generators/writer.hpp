// Buffered output in the form that a strict validator wants: single spaces, and a newline to end each line.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "generators/errors.hpp"
#include "generators/file.hpp"
#include "generators/text.hpp"

namespace xorjudge::setter {

/// `value` rounded to `places` digits after the point, with no exponent and never as a negative zero.
inline std::string fixed(double value, int places) {
    ensure(places >= 0 && places <= 100, "cannot print ", places, " decimal places");
    char digits[512];
    std::string text(digits,
                     std::to_chars(digits, digits + sizeof digits, value, std::chars_format::fixed, places).ptr);
    if (text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos) text.erase(0, 1);
    return text;
}

class Writer {
public:
    /// Keeps all output in memory. `pending` returns it.
    Writer() = default;
    /// Call `flush` at the end: a destructor could not report a full disk.
    explicit Writer(int descriptor) : descriptor_(descriptor) {}
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    /// Writes one line of numbers, characters, strings, or containers of them, separated by spaces.
    template <class... Values>
    void line(const Values&... values) {
        (put(values), ...);
        buffer_ += '\n';
        mid_line_ = false;
        flush_if_full();
    }

    std::string_view pending() const { return buffer_; }

    void flush() {
        const int error = write_all(descriptor_, buffer_);
        if (error != 0) throw Fault(concat("cannot write the output: ", std::strerror(error)));
        buffer_.clear();
    }

private:
    template <class Value>
    void put(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value> || std::is_convertible_v<const Value&, std::string_view>) {
            if (mid_line_) buffer_ += ' ';
            mid_line_ = true;
            append_text(buffer_, value);
            flush_if_full();
        } else {
            for (const auto& item : value) put(item);
        }
    }

    void flush_if_full() {
        constexpr std::size_t capacity = std::size_t{1} << 16;
        if (buffer_.size() >= capacity && descriptor_ >= 0) flush();
    }

    int descriptor_ = -1;
    bool mid_line_ = false;
    std::string buffer_;
};

}  // namespace xorjudge::setter
