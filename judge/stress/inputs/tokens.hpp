// An input as lines of tokens, and changes to it that leave all other bytes alone.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace xorjudge {

// Larger inputs are shown as they are: they are neither shrunk nor learned from.
constexpr std::size_t largest_shrunk_input = std::size_t{16} << 20;

std::size_t count_tokens(std::string_view text);

// Fewer tokens, then fewer bytes, then earlier in byte order.
bool is_simpler(std::string_view text, std::string_view than);

struct Number {
    std::uint64_t magnitude = 0;
    bool negative = false;
};
// Only as a program would print it: "007" and "+7" are words.
std::optional<Number> number_in(std::string_view token);
// The same, unless it is negative.
std::optional<std::uint64_t> count_in(std::string_view token);

// Replaces `part`, which is a view into the text.
struct Splice {
    std::string_view part;
    std::string with;
};
using Splices = std::vector<Splice>;

// Views into a text, which must outlive it.
class Tokens {
public:
    using Line = std::span<const std::string_view>;

    explicit Tokens(std::string_view text);

    Line all() const { return tokens_; }
    std::size_t line_count() const { return line_starts_.size() - 1; }
    Line line(std::size_t index) const {
        return all().subspan(first_tokens_[index], first_tokens_[index + 1] - first_tokens_[index]);
    }
    // Every token from that line on.
    Line from_line(std::size_t index) const { return all().subspan(first_tokens_[index]); }

    Splice without_lines(std::size_t first, std::size_t count) const;
    Splice without_tokens(std::size_t line_index, std::size_t first, std::size_t count) const;
    // A splice that overlaps an earlier one in the text is dropped.
    std::string spliced(Splices splices) const;

private:
    std::string_view text_;
    std::vector<std::string_view> tokens_;
    std::vector<std::size_t> line_starts_;   // and then the end
    std::vector<std::size_t> first_tokens_;  // likewise
};

}  // namespace xorjudge
