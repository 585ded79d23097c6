// Shrinks an input by making its numbers smaller and its words simpler. The number of tokens does not change.
#include <algorithm>

#include "stress/shrink/shrinker.hpp"

namespace xorjudge::stress {
namespace {

// Positions in TokenizedInput::all(). They stay valid throughout these passes.
using TokenIndices = std::vector<std::size_t>;
using Rewrite = std::function<std::string(std::string_view token)>;

constexpr std::size_t max_minimized_tokens = 200;

TestInput rewrite_tokens(const TestInput& from, const TokenIndices& indices, const Rewrite& rewrite) {
    const TokenizedInput text(from.text);
    TextEdits edits;
    for (const std::size_t index : indices) edits.push_back({text.all()[index], rewrite(text.all()[index])});
    return {text.apply(std::move(edits)), from.base_case};
}

std::string token_at(const Shrinker& shrinker, std::size_t index) {
    return std::string(TokenizedInput(shrinker.best().text).all()[index]);
}

void minimize_number_tokens(Shrinker& shrinker, const TokenIndices& indices, const SignedNumber& number) {
    const auto set_to = [&](std::uint64_t magnitude, bool negative) {
        std::string number_text = (negative && magnitude > 0 ? "-" : "") + std::to_string(magnitude);
        return rewrite_tokens(shrinker.best(), indices, [&](std::string_view) { return number_text; });
    };
    const bool negative =
        number.negative && !shrinker.try_candidates(1, [&](std::size_t) { return set_to(number.magnitude, false); });
    shrinker.minimize_number(number.magnitude, [&](std::uint64_t magnitude) { return set_to(magnitude, negative); });
}

// Tries to change each digit to '0', and each letter to 'a' or 'A'.
void minimize_word_tokens(Shrinker& shrinker, const TokenIndices& indices, std::size_t length) {
    for (std::size_t start = 0; start < std::min(length, max_minimized_tokens);) {
        const auto taken = shrinker.try_candidates(std::min(length, max_minimized_tokens) - start, [&](std::size_t i) {
            return rewrite_tokens(shrinker.best(), indices, [&](std::string_view token) {
                std::string word(token);
                char& c = word[start + i];
                if (is_digit(c)) c = '0';
                if (c >= 'a' && c <= 'z') c = 'a';
                if (c >= 'A' && c <= 'Z') c = 'A';
                return word;
            });
        });
        if (!taken) return;
        start += *taken + 1;
    }
}

void minimize_tokens(Shrinker& shrinker, const TokenIndices& indices) {
    if (shrinker.is_out_of_time()) return;
    const std::string token = token_at(shrinker, indices.front());
    const auto number = parse_number_token(token);
    if (number) minimize_number_tokens(shrinker, indices, *number);
    const bool may_be_bits =
        token.find_first_not_of("01") == std::string::npos && token == token_at(shrinker, indices.front());
    if (!number || may_be_bits) minimize_word_tokens(shrinker, indices, token.size());
}

// Clears the same bits in all large numbers at once. This helps when a failure needs several numbers to share a bit.
void clear_shared_bits(Shrinker& shrinker) {
    const TokenizedInput text(shrinker.best().text);
    TokenIndices large;
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < text.all().size(); ++i) {
        const std::uint64_t value = unsigned_at(text.all(), i);
        if (value <= text.all().size()) continue;  // it may be a count or a position
        large.push_back(i);
        bits |= value;
    }
    if (large.size() < 2) return;
    for (int size = 32; size > 0; size /= 2) {
        for (int low = 0; low < 64; low += size) {
            const std::uint64_t mask = ((std::uint64_t{1} << size) - 1) << low;
            if ((bits & mask) == 0) continue;
            const auto clear = [&](std::string_view token) {
                return std::to_string(*parse_unsigned_token(token) & ~mask);
            };
            const auto candidate = [&](std::size_t) { return rewrite_tokens(shrinker.best(), large, clear); };
            if (shrinker.try_candidates(1, candidate)) bits &= ~mask;
        }
    }
}

}  // namespace

void minimize_values(Shrinker& shrinker) {
    clear_shared_bits(shrinker);
    const std::string input = shrinker.best().text;
    const TokenizedInput text(input);
    if (text.all().size() > max_minimized_tokens) return;
    std::map<std::string_view, TokenIndices> equal_tokens;
    for (std::size_t i = 0; i < text.all().size(); ++i) equal_tokens[text.all()[i]].push_back(i);
    for (const auto& [token, indices] : equal_tokens) {
        const auto is_unchanged = [&](std::size_t index) { return token_at(shrinker, index) == token; };
        if (indices.size() > 1 && std::ranges::all_of(indices, is_unchanged)) minimize_tokens(shrinker, indices);
    }
    for (std::size_t i = 0; i < text.all().size(); ++i) minimize_tokens(shrinker, {i});
}

}  // namespace xorjudge::stress
