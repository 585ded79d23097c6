// An input as lines of tokens, and changes to it that leave all other bytes alone.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace xorjudge::stress {

// Larger inputs are shown as they are: they are neither shrunk nor learned from.
constexpr std::size_t max_shrinkable_bytes = std::size_t{16} << 20;

std::size_t count_tokens(std::string_view text);

// Fewer tokens, then fewer bytes, then earlier in byte order.
bool is_simpler(std::string_view text, std::string_view than);

struct SignedNumber {
    std::uint64_t magnitude = 0;
    bool negative = false;
};
// Only as a program would print it: "007" and "+7" are words.
std::optional<SignedNumber> parse_number_token(std::string_view token);
// The same, unless it is negative.
std::optional<std::uint64_t> parse_unsigned_token(std::string_view token);

// Replaces `part`, which is a view into the text.
struct TextEdit {
    std::string_view part;
    std::string replacement;
};
using TextEdits = std::vector<TextEdit>;

// Views into a text, which must outlive it.
class TokenizedInput {
public:
    using Line = std::span<const std::string_view>;

    explicit TokenizedInput(std::string_view text);

    Line all() const { return tokens_; }
    std::size_t line_count() const { return line_starts_.size() - 1; }
    Line line(std::size_t index) const {
        return all().subspan(first_tokens_[index], first_tokens_[index + 1] - first_tokens_[index]);
    }
    // Every token from that line on.
    Line from_line(std::size_t index) const { return all().subspan(first_tokens_[index]); }

    TextEdit delete_lines(std::size_t first, std::size_t count) const;
    TextEdit delete_tokens_on_line(std::size_t line_index, std::size_t first, std::size_t count) const;
    // A splice that overlaps an earlier one in the text is dropped.
    std::string apply(TextEdits edits) const;

private:
    std::string_view text_;
    std::vector<std::string_view> tokens_;
    std::vector<std::size_t> line_starts_;   // and then the end
    std::vector<std::size_t> first_tokens_;  // likewise
};

}  // namespace xorjudge::stress
