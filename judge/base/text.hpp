// Small operations on text, among them making other people's bytes safe to show.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xorjudge {

using Words = std::vector<std::string>;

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
constexpr bool is_word(char c) {
    return is_digit(c) || c == '_' || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
}

std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
Words split(std::string_view text, char separator);
Words split_words(std::string_view text);
std::string join(const Words& words, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
bool is_among(std::string_view word, const Words& words);
// "1 case", "2 cases".
std::string counted(std::size_t count, std::string_view noun);

// Valid UTF-8 that cannot steer a terminal: control characters other than newline and tab, direction overrides and
// stray bytes become escapes such as \x1b. Applying it twice changes nothing more.
std::string printable(std::string_view bytes);
// The same on a single line: newline and tab are escaped too.
std::string printable_line(std::string_view bytes);
// Printable, and safe in the text or a quoted attribute of HTML or XML.
std::string markup_text(std::string_view bytes);

// Quoted where need be, so that a shell reads it as one word and does nothing with it.
std::string shell_word(std::string_view word);
// As an editor on any system may save text: without a byte order mark, and with each line ended by a newline alone.
std::string with_plain_lines(std::string_view text);
// The first `most` bytes, with the cut marked.
std::string clipped(std::string_view text, std::size_t most);

// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view word, const Words& candidates);
// "did you mean 'x'?", or else the list of candidates.
std::string suggestion(std::string_view word, const Words& candidates);

}  // namespace xorjudge
