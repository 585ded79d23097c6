#include <algorithm>
#include <bit>
#include <set>

#include "stress/shrink/shrinker.hpp"
#include "stress/inputs/tokens.hpp"

namespace xorjudge {
namespace {

// Tokens by their place in the input, which lowering does not change.
using Places = std::vector<std::size_t>;
using Rewrite = std::function<std::string(std::string_view token)>;

constexpr std::size_t most_lowered_singly = 200;

Specimen rewritten(const Specimen& from, const Places& places, const Rewrite& rewrite) {
    const Tokens text(from.input);
    Splices splices;
    for (const std::size_t place : places) splices.push_back({text.all()[place], rewrite(text.all()[place])});
    return {text.spliced(std::move(splices)), from.like};
}

std::string token_at(const Shrinking& shrinking, std::size_t place) {
    return std::string(Tokens(shrinking.best().input).all()[place]);
}

void lower_number(Shrinking& shrinking, const Places& places, const Number& number) {
    const auto set_to = [&](std::uint64_t magnitude, bool negative) {
        return std::optional(rewritten(shrinking.best(), places, [&](std::string_view) {
            return (negative && magnitude > 0 ? "-" : "") + std::to_string(magnitude);
        }));
    };
    const bool negative =
        number.negative && !shrinking.take_first(1, [&](std::size_t) { return set_to(number.magnitude, false); });
    shrinking.lower(number.magnitude, [&](std::uint64_t magnitude) { return set_to(magnitude, negative); });
}

// Each character becomes the first of its kind.
void lower_word(Shrinking& shrinking, const Places& places, std::size_t length) {
    for (std::size_t start = 0; start < std::min(length, most_lowered_singly);) {
        const auto taken = shrinking.take_first(std::min(length, most_lowered_singly) - start, [&](std::size_t i) {
            return std::optional(rewritten(shrinking.best(), places, [&](std::string_view token) {
                std::string word(token);
                char& c = word[start + i];
                c = is_digit(c) ? '0' : c >= 'a' && c <= 'z' ? 'a' : c >= 'A' && c <= 'Z' ? 'A' : c;
                return word;
            }));
        });
        if (!taken) return;
        start += *taken + 1;
    }
}

void lower_tokens(Shrinking& shrinking, const Places& places) {
    if (shrinking.is_over()) return;
    const std::string token = token_at(shrinking, places.front());
    const auto number = number_in(token);
    if (number) lower_number(shrinking, places, *number);
    const bool may_be_bits =
        token.find_first_not_of("01") == std::string::npos && token == token_at(shrinking, places.front());
    if (!number || may_be_bits) lower_word(shrinking, places, token.size());
}

// Numbers that fail only together, as when they must share a bit, lose that bit together.
void drop_bits(Shrinking& shrinking) {
    const Tokens text(shrinking.best().input);
    Places large;
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < text.all().size(); ++i) {
        const std::uint64_t value = count_in(text.all()[i]).value_or(0);
        if (value <= text.all().size()) continue;  // it may be a count or a position
        large.push_back(i);
        bits |= value;
    }
    if (large.size() < 2) return;
    for (int size = 32; size > 0; size /= 2) {
        for (int low = 0; low < 64; low += size) {
            const std::uint64_t mask = ((std::uint64_t{1} << size) - 1) << low;
            if ((bits & mask) == 0) continue;
            const auto taken = shrinking.take_first(1, [&](std::size_t) {
                return std::optional(rewritten(shrinking.best(), large, [&](std::string_view token) {
                    return std::to_string(count_in(token).value_or(0) & ~mask);
                }));
            });
            if (taken) bits &= ~mask;
        }
    }
}

}  // namespace

void lower_text(Shrinking& shrinking) {
    drop_bits(shrinking);
    const std::string input = shrinking.best().input;
    const Tokens text(input);
    if (text.all().size() > most_lowered_singly) return;
    std::map<std::string_view, Places> equals;
    for (std::size_t i = 0; i < text.all().size(); ++i) equals[text.all()[i]].push_back(i);
    for (const auto& [token, places] : equals) {
        const auto is_unchanged = [&](std::size_t place) { return token_at(shrinking, place) == token; };
        if (places.size() > 1 && std::ranges::all_of(places, is_unchanged)) lower_tokens(shrinking, places);
    }
    for (std::size_t i = 0; i < text.all().size(); ++i) lower_tokens(shrinking, {i});
}

}  // namespace xorjudge
