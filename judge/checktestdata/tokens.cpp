#include "checktestdata/tokens.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "checktestdata/errors.hpp"
#include "checktestdata/value.hpp"

namespace xorjudge::checktestdata {
namespace {

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_small_letter(char c) {
    return c >= 'a' && c <= 'z';
}

bool is_octal_digit(char c) {
    return c >= '0' && c <= '7';
}

}  // namespace

Tokens::Tokens(std::string_view script) : script_(script) {
    take();
}

Token Tokens::take() {
    Token taken = std::move(next_);
    taken_end_ = taken.text.end();
    skip_blanks_and_comments();
    next_ = {.line = position_ < script_.size() ? line_ : taken.line};
    const std::size_t start = position_;
    next_.kind = scan();
    next_.text = script_.substr(start, position_ - start);
    return taken;
}

bool Tokens::skip(std::string_view text) {
    if (next_.text != text) return false;
    take();
    return true;
}

void Tokens::expect(std::string_view text) {
    if (!skip(text)) fail(fmt::format("'{}'", text));
}

void Tokens::fail(std::string_view expected) const {
    const std::string found =
        next_.kind == Token::Kind::end ? "the end of the script" : "'" + excerpt(next_.text) + "'";
    throw ScriptError(fmt::format("expected {}, but found {}", expected, found), next_.line);
}

void Tokens::skip_blanks_and_comments() {
    for (bool is_comment = false; position_ < script_.size(); ++position_) {
        if (at(0) == '#') is_comment = true;
        if (at(0) == '\n' || at(0) == '\r') {
            is_comment = false;
            ++line_;
        }
        if (!is_comment && !is_space(at(0))) return;
    }
}

void Tokens::skip_digits() {
    while (is_digit(at(0))) ++position_;
}

Token::Kind Tokens::scan() {
    using enum Token::Kind;
    if (position_ == script_.size()) return end;
    if (is_capital(at(0))) {
        while (is_capital(at(0))) ++position_;
        return keyword;
    }
    if (is_small_letter(at(0))) {
        while (is_small_letter(at(0)) || is_digit(at(0))) ++position_;
        if (is_word_char(at(0))) throw ScriptError("a variable's name may have only small letters and digits", line_);
        return name;
    }
    if (is_digit(at(0))) {
        scan_number();
        return number;
    }
    if (at(0) == '"') {
        scan_string();
        return string;
    }
    if (script_.substr(position_).starts_with("{{"))
        throw ScriptError("there is no such constant; add it under 'constants' in problem.yaml", line_);
    const bool is_pair = (at(1) == '=' && has_substring("<>=!", script_.substr(position_, 1))) ||
                         (at(1) == at(0) && (at(0) == '&' || at(0) == '|'));
    position_ += is_pair ? 2 : 1;
    while ((at(0) & 0xC0) == 0x80) ++position_;  // the rest of a character in UTF-8, to show it in a message
    return symbol;
}

void Tokens::scan_number() {
    const std::size_t start = position_;
    skip_digits();
    const std::string_view whole = script_.substr(start, position_ - start);
    if (at(0) == '.') {
        ++position_;
        skip_digits();
    }
    const std::size_t sign_size = at(1) == '+' || at(1) == '-' ? 1 : 0;
    if (to_lower(at(0)) == 'e' && is_digit(at(1 + sign_size))) {
        position_ += 1 + sign_size;
        skip_digits();
    }
    // The checktestdata program reads 010 as 8, which nobody means.
    const bool is_integer = position_ == start + whole.size();
    if (is_integer && whole.starts_with('0') && whole.find_first_not_of('0') < whole.size() - 1)
        throw ScriptError(fmt::format("write {} without the zero at its start", excerpt(whole)), line_);
}

void Tokens::scan_string() {
    for (++position_; at(0) != '"';) {
        if (position_ == script_.size()) throw ScriptError("this string has no closing quote", next_.line);
        const char c = script_[position_++];
        if (c == '\n') ++line_;
        if (c == '\\') {
            scan_escape();
        } else {
            next_.bytes += c;
        }
    }
    ++position_;
}

// Starts after the backslash.
void Tokens::scan_escape() {
    constexpr std::string_view letters = "ntrbf\"\\";
    constexpr std::string_view meanings = "\n\t\r\b\f\"\\";
    if (is_octal_digit(at(0))) {
        int code = 0;
        for (int i = 0; i < 3 && is_octal_digit(at(0)); ++i) code = code * 8 + (script_[position_++] - '0');
        if (code > 255) throw ScriptError("an octal escape can be at most \\377", line_);
        next_.bytes += static_cast<char>(code);
    } else if (const std::size_t found = letters.find(at(0)); found != std::string_view::npos) {
        next_.bytes += meanings[found];
        ++position_;
    } else if (at(0) == '\n') {
        ++line_;
        ++position_;
    } else {
        next_.bytes += '\\';
    }
}

}  // namespace xorjudge::checktestdata
