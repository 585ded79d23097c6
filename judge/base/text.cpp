#include "base/text.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

namespace xorjudge {
namespace {

template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('_')) return std::nullopt;
    const std::string digits = replace_all(text.substr(text.starts_with('+') ? 1 : 0), "_", "");
    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    return value;
}

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above = older;
    std::vector<std::size_t> row = older;
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string lowercase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.starts_with(byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

Strings split_words(std::string_view text) {
    Strings words;
    for (auto start = text.begin(); (start = std::find_if_not(start, text.end(), is_space)) != text.end();) {
        const auto end = std::find_if(start, text.end(), is_space);
        words.emplace_back(start, end);
        start = end;
    }
    return words;
}

std::optional<Strings> split_shell_words(std::string_view command) {
    Strings words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char c = command[i];
        if (quote == 0 && is_space(c)) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        const char next = i + 1 < command.size() ? command[i + 1] : '\0';
        if (c == '\\' && next != 0 && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
            words.back() += command[++i];
        } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            words.back() += c;
        }
    }
    return quote == 0 ? std::optional(words) : std::nullopt;
}

std::string join(const Strings& words, std::string_view separator) {
    return fmt::format("{}", fmt::join(words, separator));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos; text.remove_prefix(at + from.size())) {
        result.append(text.substr(0, at)).append(to);
    }
    return result.append(text);
}

bool natural_less(std::string_view left, std::string_view right) {
    // Removes the digits at the start of `text`, and returns them without leading zeros.
    const auto take_number = [](std::string_view& text) {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        text.remove_prefix(digits.size());
        return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
    };
    std::string_view a = left;
    std::string_view b = right;
    while (!a.empty() && !b.empty()) {
        if (is_digit(a.front()) && is_digit(b.front())) {
            const std::string_view x = take_number(a);
            const std::string_view y = take_number(b);
            if (x != y) return std::pair(x.size(), x) < std::pair(y.size(), y);
            continue;
        }
        const auto x = static_cast<unsigned char>(to_lower(a.front()));
        const auto y = static_cast<unsigned char>(to_lower(b.front()));
        if (x != y) return x < y;
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    return a.empty() && b.empty() ? left < right : a.empty();
}

std::string pluralize(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_number<std::int64_t>(text);
}

std::optional<double> parse_decimal(std::string_view text) {
    return parse_number<double>(text);
}

std::string shell_quote(std::string_view word) {
    const auto is_plain = [](char c) { return is_word_char(c) || c == '/' || c == '.' || c == '-' || c == '+'; };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    return "'" + replace_all(word, "'", "'\\''") + "'";
}

std::string normalize_newlines(std::string_view text) {
    std::string plain = replace_all(without_byte_order_mark(text), "\r\n", "\n");
    if (!plain.empty() && plain.back() != '\n') plain += '\n';
    return plain;
}

std::string truncate_text(std::string_view text, std::size_t max_bytes) {
    if (text.size() <= max_bytes) return std::string(text);
    return fmt::format("{}\n[the rest is cut]", trimmed(text.substr(0, max_bytes)));
}

std::optional<std::string> closest_match(std::string_view word, const Strings& candidates) {
    const std::string lower = lowercase(word.substr(0, 256));
    std::optional<std::string> best;
    std::size_t best_distance = std::max<std::size_t>(lower.size() / 3, 1) + 1;
    for (const std::string& candidate : candidates) {
        const std::string other = lowercase(candidate);
        const std::size_t distance = edit_distance(lower, other);
        const bool overlaps =
            std::min(lower.size(), other.size()) >= 4 && (has_substring(other, lower) || lower.starts_with(other));
        if (distance < best_distance || (overlaps && !best)) {
            best = candidate;
            best_distance = std::min(distance, best_distance);
        }
    }
    return best;
}

std::string did_you_mean(std::string_view word, const Strings& candidates) {
    if (const auto close = closest_match(word, candidates)) return fmt::format("did you mean '{}'?", *close);
    if (candidates.empty()) return "there is none to choose from";
    constexpr std::ptrdiff_t max_listed = 40;
    const Strings listed(candidates.begin(), candidates.begin() + std::min(std::ssize(candidates), max_listed));
    const std::size_t others = candidates.size() - listed.size();
    return "use one of: " + truncate_text(join(listed, ", "), 800) +
           (others == 0 ? "" : fmt::format(", or one of {} more", others));
}

bool is_one_of(std::string_view word, const Strings& words) {
    return std::ranges::find(words, word) != words.end();
}

}  // namespace xorjudge
