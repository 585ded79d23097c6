// Small operations on text: splitting, parsing numbers, measuring, and making untrusted bytes safe to show.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xorjudge {

using Strings = std::vector<std::string>;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
}
// A character of an identifier.
constexpr bool is_word_char(char c) {
    return is_digit(c) || c == '_' || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
}

constexpr bool has_substring(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
Strings split(std::string_view text, char separator);
Strings split_words(std::string_view text);
// As a POSIX shell splits words, with quotes and backslashes and nothing else. Nothing if a quote is never closed.
std::optional<Strings> split_shell_words(std::string_view command);
std::string join(const Strings& words, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
bool is_one_of(std::string_view word, const Strings& words);
// The order in which people list names: "2" before "10", and "a" before "B".
bool natural_less(std::string_view left, std::string_view right);
// "1 file", "2 files".
std::string pluralize(std::size_t count, std::string_view noun);

// A number in decimal, with an optional sign. Underscores between digits are allowed, as in YAML.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_decimal(std::string_view text);

bool is_utf8(std::string_view bytes);
// Valid UTF-8, in which each byte that was not valid is read as Latin-1.
std::string repair_utf8(std::string_view bytes);

// The columns that the text takes in a terminal. A CJK character takes two, and a combining accent takes none.
std::size_t display_width(std::string_view text);
// The text padded with spaces, or cut and ended with an ellipsis, so that it takes `columns` columns.
std::string fit_to_width(std::string_view text, std::size_t columns);

// Valid UTF-8 that cannot control a terminal: control characters other than newline and tab, direction overrides and
// stray bytes become escapes such as \x1b. Applying it twice changes nothing more.
std::string printable(std::string_view bytes);
// The same on a single line: newline and tab are escaped too.
std::string printable_line(std::string_view bytes);
// Printable, and safe in the text or a quoted attribute of HTML or XML.
std::string escape_html(std::string_view bytes);

// Quoted where need be, so that a shell reads it as one word and does nothing with it.
std::string shell_quote(std::string_view word);
// Removes a byte order mark, turns each CRLF into LF, and makes sure that the last line has its newline.
std::string normalize_newlines(std::string_view text);
// The first `max_bytes` bytes, with the cut marked.
std::string truncate_text(std::string_view text, std::size_t max_bytes);

// The candidate that `word` is most likely a typing mistake for, if any is close.
std::optional<std::string> closest_match(std::string_view word, const Strings& candidates);
// "did you mean 'x'?", or else the list of candidates.
std::string did_you_mean(std::string_view word, const Strings& candidates);

}  // namespace xorjudge
