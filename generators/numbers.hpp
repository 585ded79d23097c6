// Reads a number from one whole token, in any locale, and says what is wrong with a token that is not one.
#pragma once

#include <charconv>
#include <clocale>
#include <concepts>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <string>
#include <string_view>

#include "generators/errors.hpp"

namespace xorjudge::setter {

/// The default limit on a token's length, in bytes. The largest double, printed in full, has 309 digits.
inline constexpr std::size_t longest_token = 1024;

/// A parsed number, or the reason why the token is not a valid number.
template <class Number>
struct Parsed {
    Number value{};
    std::string flaw;  ///< Empty for a valid token. Otherwise a phrase such as "has a leading zero".
};

namespace detail {

inline bool all_digits(std::string_view text) {
    for (const char character : text) {
        if (character < '0' || character > '9') return false;
    }
    return !text.empty();
}

inline std::string_view without_sign(std::string_view token) {
    return token.substr(token.starts_with('-') || token.starts_with('+') ? 1 : 0);
}

template <class Number>
Parsed<Number> within(Number value, Number low, Number high) {
    if (value >= low && value <= high) return {value, {}};
    return {{}, concat("is outside [", low, ", ", high, "]")};
}

}  // namespace detail

/// Accepts only the canonical spelling of an integer, so not `+1`, `007` or `-0`.
template <std::integral Integer>
Parsed<Integer> parse_integer(std::string_view token, Integer low, Integer high) {
    ensure(low <= high, "no integer lies in [", low, ", ", high, "]");
    const std::string_view digits = detail::without_sign(token);
    if (!detail::all_digits(digits)) return {{}, "is not an integer"};
    if (token.front() == '+') return {{}, "has a plus sign"};
    if (digits.size() > 1 && digits.front() == '0') return {{}, "has a leading zero"};
    if (token == "-0") return {{}, "is a negative zero"};
    Integer value{};
    const std::errc error = std::from_chars(token.data(), token.data() + token.size(), value).ec;
    if (error == std::errc{}) return detail::within(value, low, high);
    const char* reason = error == std::errc::result_out_of_range ? "overflows" : "is negative";
    return {{}, concat(reason, ": it is outside [", low, ", ", high, "]")};
}

/// Accepts any spelling that the package format allows, such as `+1.6e+01`, `.5` or `5.`, but not `nan`, `inf` or hex.
inline Parsed<double> parse_real(std::string_view token, double low, double high) {
    ensure(low <= high, "no number lies in [", low, ", ", high, "]");
    if (token.size() > longest_token) return {{}, "is too long for a number"};
    const std::string_view digits = detail::without_sign(token);
    if (!digits.starts_with('.') && !detail::all_digits(digits.substr(0, 1))) return {{}, "is not a number"};
    // libc++ has from_chars for a double only from version 20. A number too small for one, such as 1e-400, is 0.
    static const locale_t plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
    const std::string text(digits);
    char* stop = nullptr;
    const double value = ::strtod_l(text.c_str(), &stop, plain);
    if (stop != text.c_str() + text.size() || text.find_first_of("xX") != std::string::npos)
        return {{}, "is not a number"};
    if (value > std::numeric_limits<double>::max()) return {{}, "overflows"};
    return detail::within(token.front() == '-' ? -value : value, low, high);
}

/// Accepts only plain decimals, spelt as strictly as integers, with a bounded number of digits after the point.
inline Parsed<double> parse_decimal(std::string_view token, double low, double high, std::size_t min_places,
                                    std::size_t max_places) {
    ensure(min_places <= max_places, "no number has ", min_places, " to ", max_places, " decimal places");
    const std::string_view digits = detail::without_sign(token);
    const std::string_view whole = digits.substr(0, digits.find('.'));
    const bool has_point = whole.size() < digits.size();
    const std::string_view places = has_point ? digits.substr(whole.size() + 1) : std::string_view{};
    if (!detail::all_digits(whole) || (has_point && !detail::all_digits(places))) return {{}, "is not a plain decimal"};
    if (token.front() == '+') return {{}, "has a plus sign"};
    if (whole.size() > 1 && whole.front() == '0') return {{}, "has a leading zero"};
    if (token.front() == '-' && digits.find_first_not_of("0.") == std::string_view::npos) {
        return {{}, "is a negative zero"};
    }
    if (places.size() < min_places || places.size() > max_places) {
        return {{}, concat("must have ", min_places, " to ", max_places, " decimal places")};
    }
    return parse_real(token, low, high);
}

}  // namespace xorjudge::setter
