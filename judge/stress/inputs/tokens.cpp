#include "stress/inputs/tokens.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace xorjudge::stress {

std::size_t count_tokens(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!is_space(text[i]) && (i == 0 || is_space(text[i - 1]))) ++count;
    }
    return count;
}

bool is_simpler(std::string_view text, std::string_view than) {
    return std::tuple(count_tokens(text), text.size(), text) < std::tuple(count_tokens(than), than.size(), than);
}

std::optional<SignedNumber> parse_number_token(std::string_view token) {
    SignedNumber number{.negative = token.starts_with('-')};
    if (number.negative) token.remove_prefix(1);
    const auto [end, error] = std::from_chars(token.begin(), token.end(), number.magnitude);
    if (error != std::errc() || end != token.end() || (token.size() > 1 && token.front() == '0')) return std::nullopt;
    return number;
}

std::optional<std::uint64_t> parse_unsigned_token(std::string_view token) {
    const auto number = parse_number_token(token);
    return number && !number->negative ? std::optional(number->magnitude) : std::nullopt;
}

TokenizedInput::TokenizedInput(std::string_view text) : text_(text) {
    for (std::size_t i = 0; i < text.size();) {
        if (i == 0 || text[i - 1] == '\n') {
            line_starts_.push_back(i);
            first_tokens_.push_back(tokens_.size());
        }
        const std::size_t start = i++;
        if (is_space(text[start])) continue;
        while (i < text.size() && !is_space(text[i])) ++i;
        tokens_.push_back(text.substr(start, i - start));
    }
    line_starts_.push_back(text.size());
    first_tokens_.push_back(tokens_.size());
}

TextEdit TokenizedInput::delete_lines(std::size_t first, std::size_t count) const {
    return {text_.substr(line_starts_[first], line_starts_[first + count] - line_starts_[first])};
}

TextEdit TokenizedInput::delete_tokens_on_line(std::size_t line_index, std::size_t first, std::size_t count) const {
    const Line tokens = line(line_index);
    const std::size_t end = first + count;
    if (end < tokens.size()) return {{tokens[first].begin(), tokens[end].begin()}};
    return {{first > 0 ? tokens[first - 1].end() : tokens.front().begin(), tokens.back().end()}};
}

std::string TokenizedInput::apply(TextEdits edits) const {
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.part.begin(); });
    std::string text;
    const char* kept_from = text_.begin();
    for (const auto& [part, replacement] : edits) {
        if (part.begin() < kept_from) continue;
        text.append(kept_from, part.begin()).append(replacement);
        kept_from = part.end();
    }
    return text.append(kept_from, text_.end());
}

}  // namespace xorjudge::stress
