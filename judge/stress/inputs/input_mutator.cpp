#include "stress/inputs/input_mutator.hpp"
#include <algorithm>
#include <array>
#include <cmath>
#include "stress/inputs/tokens.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t most_grown = std::size_t{4} << 20;  // bytes

void add_numbers(std::string text, std::vector<std::uint64_t>& numbers) {
    std::erase_if(text, [](char c) { return c == '\'' || c == '_'; });
    std::ranges::replace_if(
        text, [](char c) { return !is_word(c); }, ' ');
    for (const std::string& word : split_words(lowercase(text))) {
        const std::string digits = word.substr(0, word.find_first_of("ul"));
        const auto real = parse_float(digits);
        if (const auto count = count_in(digits)) {
            numbers.push_back(*count);
        } else if (real && *real >= 0 && *real < 1e19) {
            numbers.push_back(static_cast<std::uint64_t>(*real));
        }
    }
}

// Lengthens or shortens a list, together with an earlier number that says how long it is.
Splices resized(const Tokens& tokens, std::size_t line, std::uint64_t wanted, Dice& dice) {
    const Tokens::Line items = tokens.line(line);
    for (std::size_t above = line + 1; above-- > 0;) {
        if (line - above >= 4) break;
        for (const std::string_view& word : tokens.line(above)) {
            const std::size_t skipped = above == line ? 1 : 0;
            const bool is_letters =
                items.size() == 1 && count_in(word) == items[0].size() && above < line && items[0].size() > 1;
            if (items.size() <= skipped || (!is_letters && count_in(word) != items.size() - skipped) ||
                (above == line && &word != items.data()))
                continue;
            std::string list;
            std::uint64_t count = 0;
            for (; count < wanted && list.size() < most_grown; ++count) {
                if (is_letters) {
                    list += dice.pick(items[0]);
                } else {
                    list.append(count > 0 ? " " : "").append(dice.pick(items.subspan(skipped)));
                }
            }
            return {{word, std::to_string(count)}, {{items[skipped].begin(), items.back().end()}, list}};
        }
    }
    return {};
}

// The same for the lines at the end, such as queries or whole test cases.
Splices with_more_lines(const std::string& input, const Tokens& tokens, std::uint64_t wanted, Dice& dice) {
    const std::size_t line = dice.any_magnitude(tokens.line_count() - 1);
    if (tokens.line(line).empty()) return {};
    const std::string_view word = dice.pick(tokens.line(line));
    const std::uint64_t count = count_in(word).value_or(0);
    const std::size_t below = tokens.line_count() - line - 1;
    if (count == 0 || count > below) return {};
    const std::size_t each = below % count == 0 && dice.up_to(3) > 0 ? below / count : 1;
    const std::size_t first = tokens.line_count() - count * each;
    const std::string_view old = tokens.without_lines(first, count * each).part;
    std::string lines;
    std::uint64_t made = 0;
    for (; made < wanted && lines.size() < most_grown && input.ends_with('\n'); ++made)
        lines += tokens.without_lines(first + dice.up_to(count - 1) * each, each).part;
    return {{word, std::to_string(made)}, {old, lines}};
}

}  // namespace

Variation::Variation(const Problem& problem) : bounds_{1'000'000'000, 1'000'000'000'000'000'000} {
    for (const auto& [name, value] : problem.constants) add_numbers(value, bounds_);
    for (const Source& validator : problem.validators) {
        for (const File& file : validator.files) {
            if (file.content.size() <= kib(32)) add_numbers(file.content.text(), bounds_);  // a larger one is a library
        }
    }
    std::ranges::sort(bounds_);
    bounds_.erase(std::unique(bounds_.begin(), bounds_.end()), bounds_.end());
}

std::string Variation::other_token(std::string_view token, std::string_view neighbour, Dice& dice) const {
    const auto number = number_in(token);
    if (dice.up_to(7) == 0) return std::string(neighbour);
    if (!number) {
        std::string word(token);
        const char letter = dice.pick(dice.up_to(1) == 0 ? token : neighbour);
        if (dice.up_to(3) == 0) word.assign(word.size(), letter);
        word[dice.up_to(word.size() - 1)] = letter;
        return word;
    }
    const std::uint64_t power = std::uint64_t{1} << dice.up_to(63);
    const std::uint64_t bound = dice.pick(bounds_);
    const std::uint64_t old = number->magnitude;
    const std::array<std::uint64_t, 12> values{dice.up_to(2),
                                               dice.up_to(9),
                                               old + 1,
                                               old - 1,
                                               old ^ power,
                                               power,
                                               power - 1,
                                               bound,
                                               bound,
                                               bound - 1,
                                               dice.up_to(std::min(bound, UINT64_MAX - 1)),
                                               dice.any_magnitude(UINT64_MAX - 1)};
    const std::uint64_t value = dice.pick(values);
    return (value > 0 && number->negative != (dice.up_to(7) == 0) ? "-" : "") + std::to_string(value);
}

std::string Variation::of(const std::string& input, Dice& dice) const {
    const Tokens tokens(input);
    if (tokens.all().empty()) return input;
    const std::size_t line =
        dice.up_to(1) == 0 ? dice.up_to(tokens.line_count() - 1) : dice.any_magnitude(tokens.line_count() - 1);
    const std::uint64_t kind = dice.up_to(9);
    const std::uint64_t length =
        dice.up_to(2) == 0 ? dice.pick(bounds_) : dice.any_magnitude(dice.up_to(3) == 0 ? 100'000 : 40);
    if (kind < 2)
        return length > most_grown ? input
                                   : tokens.spliced(kind == 0 ? resized(tokens, line, length, dice)
                                                              : with_more_lines(input, tokens, length, dice));

    const Tokens::Line own = tokens.line(line);
    if (own.empty()) return input;
    const std::size_t column = dice.up_to(own.size() - 1);
    const std::string token = other_token(own[column], dice.pick(dice.up_to(1) == 0 ? own : tokens.all()), dice);
    Splices splices{{own[column], token}};
    const bool varies = dice.up_to(2) == 0;
    const auto near = [&] {
        const auto count = varies ? count_in(token) : std::nullopt;
        return count ? std::to_string(*count - dice.any_magnitude(std::min(*count, UINT64_MAX - 1))) : token;
    };
    // The rest of the line; the same place in later lines of its length; or every copy of the token.
    for (std::size_t i = dice.up_to(1); (kind == 2 || kind == 3) && i < own.size(); ++i)
        splices.push_back({own[i], near()});
    for (std::size_t i = line; kind == 4 && i < tokens.line_count(); ++i) {
        if (tokens.line(i).size() == own.size()) splices.push_back({tokens.line(i)[column], near()});
    }
    for (const std::string_view other : kind == 5 ? tokens.from_line(line) : Tokens::Line()) {
        if (other == own[column]) splices.push_back({other, token});
    }
    return tokens.spliced(std::move(splices));
}

}  // namespace xorjudge
