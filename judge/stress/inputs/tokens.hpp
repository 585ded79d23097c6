// Splits an input into lines of tokens, and edits it without changing any other bytes.
#pragma once

#include <span>

#include "base/text.hpp"

namespace xorjudge::stress {

// A larger input is reported as it is, without shrinking.
constexpr std::size_t max_shrinkable_bytes = std::size_t{16} << 20;

std::size_t count_tokens(std::string_view text);

// The order that shrinking minimizes: fewer tokens, then fewer bytes, then earlier in byte order.
bool is_simpler(std::string_view text, std::string_view than);

// Holds any signed or unsigned 64-bit integer.
struct SignedNumber {
    std::uint64_t magnitude = 0;
    bool negative = false;
};
// Accepts only the usual spelling of an integer, so "007" and "+7" are not numbers.
std::optional<SignedNumber> parse_number_token(std::string_view token);
// The same, but it rejects a negative number.
std::optional<std::uint64_t> parse_unsigned_token(std::string_view token);

// The unsigned number at `index`. Returns 0 if there is no such token, or it is not such a number.
inline std::uint64_t unsigned_at(std::span<const std::string_view> tokens, std::size_t index) {
    return index < tokens.size() ? parse_unsigned_token(tokens[index]).value_or(0) : 0;
}

// Replaces `part`, which is a view into the text.
struct TextEdit {
    std::string_view part;
    std::string replacement;
};
using TextEdits = std::vector<TextEdit>;

// The tokens of a text, grouped by line. It holds views into the text, which must outlive it.
class TokenizedInput {
public:
    using Line = std::span<const std::string_view>;

    explicit TokenizedInput(std::string_view text);

    Line all() const { return tokens_; }
    std::size_t line_count() const { return line_starts_.size() - 1; }
    // Returns an empty line for an index past the end.
    Line line(std::size_t index) const {
        if (index >= line_count()) return {};
        return all().subspan(first_tokens_[index], first_tokens_[index + 1] - first_tokens_[index]);
    }
    // All tokens from the start of that line to the end of the text.
    Line from_line(std::size_t index) const { return all().subspan(first_tokens_[index]); }

    TextEdit delete_lines(std::size_t first, std::size_t count) const;
    TextEdit delete_tokens_on_line(std::size_t line_index, std::size_t first, std::size_t count) const;
    // Returns the edited text. An edit that overlaps an earlier one is ignored.
    std::string apply(TextEdits edits) const;

private:
    std::string_view text_;
    std::vector<std::string_view> tokens_;
    std::vector<std::size_t> line_starts_;   // the byte offset of each line, and then of the end
    std::vector<std::size_t> first_tokens_;  // the first token of each line, and then the token count
};

}  // namespace xorjudge::stress
