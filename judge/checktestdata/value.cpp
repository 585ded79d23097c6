#include "checktestdata/value.hpp"

#include <fmt/core.h>
#include <gmpxx.h>

#include <algorithm>
#include <optional>

#include "base/assertion.hpp"
#include "base/text.hpp"
#include "checktestdata/errors.hpp"

namespace xorjudge::checktestdata {

struct Value::Large {
    mpq_class number;
    std::string text;
};

namespace {

__extension__ using Int128 = __int128;

constexpr int max_small_digits = 18;

[[noreturn]] void throw_too_many_digits(const Limits& limits) {
    throw ScriptError(fmt::format("a number may have at most {} digits", limits.max_digits));
}

std::int64_t small_power_of_ten(int exponent) {
    std::int64_t power = 1;
    while (exponent-- > 0) power *= 10;
    return power;
}

mpz_class power_of_ten(std::int64_t exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
    return power;
}

// Of the numerator or the denominator. It may be one too many.
std::size_t digit_count(const mpq_class& number, int base) {
    return std::max(mpz_sizeinbase(number.get_num_mpz_t(), base), mpz_sizeinbase(number.get_den_mpz_t(), base));
}

// Nothing if the result needs more than 64 bits. `right` must suit the operation.
std::optional<std::int64_t> calculate_small(std::int64_t left, char operation, std::int64_t right) {
    std::int64_t result = 1;
    bool overflows = false;
    switch (operation) {
        case '+': overflows = __builtin_add_overflow(left, right, &result); break;
        case '-': overflows = __builtin_sub_overflow(left, right, &result); break;
        case '*': overflows = __builtin_mul_overflow(left, right, &result); break;
        case '^':
            overflows = right >= 64;
            while (!overflows && right-- > 0) overflows = __builtin_mul_overflow(result, left, &result);
            break;
        default:
            overflows = left == INT64_MIN;
            if (!overflows) result = operation == '/' ? left / right : left % right;
    }
    return overflows ? std::nullopt : std::optional(result);
}

mpq_class raise_to_power(const mpq_class& base, const mpz_class& exponent, const Limits& limits) {
    // A digit has less than four bits. This refuses a result that is far too long before it is calculated.
    if (exponent * (digit_count(base, 2) - 1) > 4 * limits.max_digits) throw_too_many_digits(limits);
    mpq_class result;
    mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), exponent.get_ui());
    mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), exponent.get_ui());
    return result;
}

}  // namespace

std::string excerpt(std::string_view text) {
    constexpr std::size_t max_size = 60;
    return printable_line(text.substr(0, max_size)) + (text.size() > max_size ? "…" : "");
}

Value Value::from_string(std::string_view text) {
    Value value;
    value.type_ = Type::string;
    value.large_ = std::make_shared<const Large>(Large{.text = std::string(text)});
    return value;
}

Value Value::from_large(Type type, Large large, const Limits& limits) {
    if (type == Type::integer && large.number.get_num().fits_slong_p()) return Value(large.number.get_num().get_si());
    if (digit_count(large.number, 10) > limits.max_digits + 1) throw_too_many_digits(limits);
    Value value;
    value.type_ = type;
    value.large_ = std::make_shared<const Large>(std::move(large));
    return value;
}

Value Value::from_number(std::string_view text, const Limits& limits) {
    Value value(0);
    std::size_t end = text.starts_with('-') ? 1 : 0;
    std::size_t count = 0;
    std::int64_t decimals = 0;
    for (; end < text.size() && to_lower(text[end]) != 'e'; ++end) {
        if (text[end] == '.') {
            value.type_ = Type::floating;
            continue;
        }
        if (++count <= max_small_digits) value.small_ = value.small_ * 10 + (text[end] - '0');
        if (value.type_ == Type::floating) ++decimals;
    }
    const bool has_exponent = end < text.size();
    if (!has_exponent && count <= max_small_digits) {
        value.scale_ = static_cast<int>(decimals);
        if (text.starts_with('-')) value.small_ = -value.small_;
        return value;
    }

    const auto exponent = has_exponent ? parse_integer(text.substr(end + 1)) : 0;
    const auto max_exponent = static_cast<std::int64_t>(limits.max_digits);
    if (count > limits.max_digits || !exponent || *exponent > max_exponent || *exponent < -max_exponent)
        throw_too_many_digits(limits);
    Large large;
    large.number.get_num().set_str(replace_all(text.substr(0, end), ".", ""), 10);
    if (*exponent > decimals) large.number.get_num() *= power_of_ten(*exponent - decimals);
    if (*exponent < decimals) large.number /= power_of_ten(decimals - *exponent);
    return from_large(has_exponent ? Type::floating : value.type_, std::move(large), limits);
}

const Value::Large& Value::as_large(Large& spare) const {
    if (large_) return *large_;
    mpq_set_si(spare.number.get_mpq_t(), small_, static_cast<unsigned long>(small_power_of_ten(scale_)));
    if (scale_ > 0) spare.number.canonicalize();
    return spare;
}

const std::string& Value::text() const {
    XORJUDGE_ASSERT(type_ == Type::string);
    return large_->text;
}

std::string Value::digits() const {
    XORJUDGE_ASSERT(type_ == Type::integer);
    return large_ ? large_->number.get_str() : std::to_string(small_);
}

std::string Value::describe() const {
    if (type_ == Type::string) return '"' + excerpt(text()) + '"';
    Large spare;
    const mpq_class& number = as_large(spare).number;
    constexpr int shown_digits = 30;
    if (type_ == Type::integer && digit_count(number, 10) <= shown_digits) return digits();
    std::string text(shown_digits + 30, '\0');
    const mpf_class rounded(number, 256);
    const int size = gmp_snprintf(text.data(), text.size(), "%.*Fg", shown_digits, rounded.get_mpf_t());
    text.resize(static_cast<std::size_t>(size));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::strong_ordering Value::compare(const Value& other) const {
    if (type_ == Type::string && other.type_ == Type::string) return text() <=> other.text();
    if (type_ == Type::string || other.type_ == Type::string) return type_ <=> other.type_;
    if (!large_ && !other.large_)
        return Int128{small_} * small_power_of_ten(other.scale_) <=> Int128{other.small_} * small_power_of_ten(scale_);
    Large spare;  // only one of the two needs it
    return cmp(as_large(spare).number, other.as_large(spare).number) <=> 0;
}

Value Value::calculate(char operation, const Value& right, const Limits& limits) const {
    const auto fail = [&](const char* reason) {
        throw ScriptError(
            fmt::format("cannot calculate {} {} {}: {}", describe(), operation, right.describe(), reason));
    };
    if (!is_number() || !right.is_number()) fail("a string is not a number");
    if (operation == '%' && (type_ != Type::integer || right.type_ != Type::integer)) fail("% needs two integers");
    if ((operation == '/' || operation == '%') && right == Value(0)) fail("that is a division by zero");
    if (operation == '^') {
        const bool fits = right.large_ ? right.large_->number.get_num().fits_ulong_p() : right.small_ >= 0;
        if (right.type_ != Type::integer || !fits) fail("an exponent must be an integer from 0 to 2^64-1");
    }
    if (is_small_integer() && right.is_small_integer()) {
        if (const auto result = calculate_small(small_, operation, right.small_)) return Value(*result);
    }
    return calculate_large(operation, right, limits);
}

Value Value::calculate_large(char operation, const Value& right, const Limits& limits) const {
    Large left_spare;
    Large right_spare;
    const mpq_class& a = as_large(left_spare).number;
    const mpq_class& b = right.as_large(right_spare).number;
    const Type type = type_ == Type::integer ? right.type_ : Type::floating;
    Large result;
    switch (operation) {
        case '+': result.number = a + b; break;
        case '-': result.number = a - b; break;
        case '*': result.number = a * b; break;
        case '/': result.number = type == Type::integer ? mpq_class(a.get_num() / b.get_num()) : a / b; break;
        case '%': result.number = a.get_num() % b.get_num(); break;
        default: result.number = raise_to_power(a, b.get_num(), limits);
    }
    return from_large(type, std::move(result), limits);
}

}  // namespace xorjudge::checktestdata
