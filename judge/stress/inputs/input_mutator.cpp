#include "stress/inputs/input_mutator.hpp"
#include "problem/default_checker.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge::stress {
namespace {

constexpr std::size_t max_mutated_bytes = std::size_t{4} << 20;

// Adds the numeric literals of a source text.
void add_numbers(std::string text, std::vector<std::uint64_t>& numbers) {
    std::erase_if(text, [](char c) { return c == '\'' || c == '_'; });
    std::ranges::replace_if(text, std::not_fn(is_word_char), ' ');
    for (const std::string& word : split_words(lowercase(text))) {
        const std::string digits = word.substr(0, word.find_first_of("ul"));
        const auto real = parse_float(digits);
        if (const auto count = parse_unsigned_token(digits)) {
            numbers.push_back(*count);
        } else if (real && *real >= 0 && *real < 1e19) {
            numbers.push_back(static_cast<std::uint64_t>(*real));
        }
    }
}

// Resizes the list or string on a line, and updates the earlier number that gives its length.
TextEdits resize_list(const TokenizedInput& tokens, std::size_t line, std::uint64_t wanted, Rng& rng) {
    const TokenizedInput::Line items = tokens.line(line);
    for (std::size_t distance = 0; distance < 4 && distance <= line; ++distance) {
        const std::size_t above = line - distance;
        for (const std::string_view& word : tokens.line(above)) {
            const std::size_t skipped = above == line ? 1 : 0;
            const bool is_string = items.size() == 1 && parse_unsigned_token(word) == items[0].size() && above < line &&
                                   items[0].size() > 1;
            if (items.size() <= skipped || (!is_string && parse_unsigned_token(word) != items.size() - skipped) ||
                (above == line && &word != items.data()))
                continue;
            std::string list;
            std::uint64_t count = 0;
            for (; count < wanted && list.size() < max_mutated_bytes; ++count) {
                if (is_string) {
                    list += rng.pick(items[0]);
                } else {
                    list.append(count > 0 ? " " : "").append(rng.pick(items.subspan(skipped)));
                }
            }
            return {{word, std::to_string(count)}, {{items[skipped].begin(), items.back().end()}, list}};
        }
    }
    return {};
}

// Does the same for the lines at the end of the input, such as queries or whole tests.
TextEdits resize_last_lines(const std::string& input, const TokenizedInput& tokens, std::uint64_t wanted, Rng& rng) {
    const std::size_t line = rng.log_uniform(tokens.line_count() - 1);
    if (tokens.line(line).empty()) return {};
    const std::string_view word = rng.pick(tokens.line(line));
    const std::uint64_t count = parse_unsigned_token(word).value_or(0);
    const std::size_t below = tokens.line_count() - line - 1;
    if (count == 0 || count > below) return {};
    const std::size_t lines_per_item = below % count == 0 && rng.up_to(3) > 0 ? below / count : 1;
    const std::size_t first = tokens.line_count() - count * lines_per_item;
    const std::string_view old = tokens.delete_lines(first, count * lines_per_item).part;
    std::string lines;
    std::uint64_t made = 0;
    for (; made < wanted && lines.size() < max_mutated_bytes && input.ends_with('\n'); ++made)
        lines += tokens.delete_lines(first + rng.up_to(count - 1) * lines_per_item, lines_per_item).part;
    return {{word, std::to_string(made)}, {old, lines}};
}

}  // namespace

InputMutator::InputMutator(const Problem& problem) : bounds_{1'000'000'000, 1'000'000'000'000'000'000} {
    for (const auto& [name, value] : problem.constants) add_numbers(value, bounds_);
    for (const Source& validator : problem.validators) {
        for (const File& file : validator.files) {
            if (file.content.size() <= kib(32)) add_numbers(file.content.text(), bounds_);  // skips libraries
        }
    }
    std::ranges::sort(bounds_);
    bounds_.erase(std::unique(bounds_.begin(), bounds_.end()), bounds_.end());
}

std::string InputMutator::mutate_token(std::string_view token, std::string_view neighbour, Rng& rng) const {
    const auto number = parse_number_token(token);
    if (rng.up_to(7) == 0) return std::string(neighbour);
    if (!number) {
        std::string word(token);
        const char letter = rng.pick(rng.up_to(1) == 0 ? token : neighbour);
        if (rng.up_to(3) == 0) word.assign(word.size(), letter);
        word[rng.up_to(word.size() - 1)] = letter;
        return word;
    }
    const std::uint64_t power = std::uint64_t{1} << rng.up_to(63);
    const std::uint64_t bound = rng.pick(bounds_);
    const std::uint64_t old = number->magnitude;
    const std::uint64_t tiny = rng.up_to(2);
    const std::uint64_t digit = rng.up_to(9);
    const std::uint64_t in_bound = rng.up_to(std::min(bound, UINT64_MAX - 1));
    const std::uint64_t any = rng.log_uniform(UINT64_MAX - 1);
    const std::array values{tiny,      digit, old + 1, old - 1,   old ^ power, power,
                            power - 1, bound, bound,   bound - 1, in_bound,    any};
    const std::uint64_t value = rng.pick(values);
    return (value > 0 && number->negative != (rng.up_to(7) == 0) ? "-" : "") + std::to_string(value);
}

std::string InputMutator::mutate(const std::string& input, Rng& rng) const {
    const TokenizedInput tokens(input);
    if (tokens.all().empty()) return input;
    const std::size_t line =
        rng.up_to(1) == 0 ? rng.up_to(tokens.line_count() - 1) : rng.log_uniform(tokens.line_count() - 1);
    // Kinds 0 and 1 resize a list. The others change one token, and kinds 2 to 5 also copy the change elsewhere.
    const std::uint64_t kind = rng.up_to(9);
    const std::uint64_t length =
        rng.up_to(2) == 0 ? rng.pick(bounds_) : rng.log_uniform(rng.up_to(3) == 0 ? 100'000 : 40);
    if (kind < 2 && length > max_mutated_bytes) return input;
    if (kind == 0) return tokens.apply(resize_list(tokens, line, length, rng));
    if (kind == 1) return tokens.apply(resize_last_lines(input, tokens, length, rng));

    const TokenizedInput::Line line_tokens = tokens.line(line);
    if (line_tokens.empty()) return input;
    const std::size_t column = rng.up_to(line_tokens.size() - 1);
    const std::string token =
        mutate_token(line_tokens[column], rng.pick(rng.up_to(1) == 0 ? line_tokens : tokens.all()), rng);
    TextEdits edits{{line_tokens[column], token}};
    const bool varies = rng.up_to(2) == 0;
    const auto nearby_value = [&] {
        const auto count = varies ? parse_unsigned_token(token) : std::nullopt;
        return count ? std::to_string(*count - rng.log_uniform(std::min(*count, UINT64_MAX - 1))) : token;
    };
    // Copy the change to the rest of the line, to the same column of later lines, or to every equal token.
    for (std::size_t i = rng.up_to(1); (kind == 2 || kind == 3) && i < line_tokens.size(); ++i)
        edits.push_back({line_tokens[i], nearby_value()});
    for (std::size_t i = line; kind == 4 && i < tokens.line_count(); ++i) {
        if (tokens.line(i).size() == line_tokens.size()) edits.push_back({tokens.line(i)[column], nearby_value()});
    }
    for (const std::string_view other : kind == 5 ? tokens.from_line(line) : TokenizedInput::Line()) {
        if (other == line_tokens[column]) edits.push_back({other, token});
    }
    return tokens.apply(std::move(edits));
}

}  // namespace xorjudge::stress
