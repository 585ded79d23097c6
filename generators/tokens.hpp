// Reads a checker's input, answer and output token by token, with any whitespace between tokens.
// An error in the team's output throws a Rejection, and the same error in a jury file throws a Fault. So one function
// can read both the answer and the output, and a broken package never causes a wrong answer.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "generators/errors.hpp"
#include "generators/numbers.hpp"
#include "generators/scanner.hpp"

namespace xorjudge::setter {

enum class Author { jury, team };

/// Reads tokens from one file. It never looks more than one byte past a token. `name` is used in error messages.
class TokenReader {
public:
    TokenReader(int descriptor, std::string_view label, Author author)
        : scanner_(descriptor), label_(label), author_(author) {}

    template <std::integral Integer = std::int64_t>
    Integer integer(std::string_view name, std::type_identity_t<Integer> low = std::numeric_limits<Integer>::min(),
                    std::type_identity_t<Integer> high = std::numeric_limits<Integer>::max()) {
        const std::string_view token = next_token(name, longest_token);
        return accept(name, token, parse_integer(token, low, high));
    }

    /// No memory is reserved in advance, so `count` may be a number that the team wrote.
    template <std::integral Integer = std::int64_t>
    std::vector<Integer> integers(std::string_view name, std::size_t count,
                                  std::type_identity_t<Integer> low = std::numeric_limits<Integer>::min(),
                                  std::type_identity_t<Integer> high = std::numeric_limits<Integer>::max()) {
        std::vector<Integer> values;
        while (values.size() < count) values.push_back(integer<Integer>(name, low, high));
        return values;
    }

    /// Reads a finite real number.
    double real(std::string_view name, double low = std::numeric_limits<double>::lowest(),
                double high = std::numeric_limits<double>::max()) {
        const std::string_view token = next_token(name, longest_token);
        return accept(name, token, parse_real(token, low, high));
    }

    std::string word(std::string_view name, std::size_t max_length = longest_token) {
        return std::string(next_token(name, max_length));
    }

    /// Ignores ASCII case, as the default checker does, and returns the choice as it is spelt in `choices`.
    std::string one_of(std::string_view name, std::initializer_list<std::string_view> choices) {
        const std::string_view token = next_token(name, longest_token);
        for (const std::string_view choice : choices) {
            if (equal_ignoring_case(choice, token)) return std::string(choice);
        }
        reject(name, ": ", quote(token), " is not one of ", quote_all(choices));
    }

    /// Blocks until the next token or the end of the file, so an interactor may call it only on the team's turn.
    bool at_end() {
        while (is_whitespace(scanner_.peek())) scanner_.advance();
        return scanner_.peek() == Scanner::end_of_file;
    }

    void expect_end() {
        if (at_end()) return;
        error_position_ = scanner_.position();
        reject("expected nothing more, found ", quote(scanner_.token(longest_token)));
    }

    /// Rejects the file unless `condition` holds. The message points at the last token read.
    template <class... Parts>
    void require(bool condition, const Parts&... message) const {
        if (!condition) reject(message...);
    }

    template <class... Parts>
    [[noreturn]] void reject(const Parts&... message) const {
        const std::string text = concat(label_, ", ", error_position_.text(), ": ", message...);
        if (author_ == Author::team) throw Rejection(text);
        throw Fault(text);
    }

private:
    static bool equal_ignoring_case(std::string_view left, std::string_view right) {
        const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
        if (left.size() != right.size()) return false;
        for (std::size_t place = 0; place < left.size(); ++place) {
            if (lower(left[place]) != lower(right[place])) return false;
        }
        return true;
    }

    std::string_view next_token(std::string_view name, std::size_t longest) {
        const bool ended = at_end();
        error_position_ = scanner_.position();
        if (ended) reject("expected ", name, ", found the end of the file");
        const std::string_view token = scanner_.token(longest);
        if (token.size() > longest) reject(name, ": ", quote(token), " is longer than ", longest, " bytes");
        return token;
    }

    template <class Number>
    Number accept(std::string_view name, std::string_view token, const Parsed<Number>& parsed) const {
        if (!parsed.flaw.empty()) reject(name, ": ", quote(token), " ", parsed.flaw);
        return parsed.value;
    }

    Scanner scanner_;
    std::string label_;
    Author author_;
    Position error_position_;
};

}  // namespace xorjudge::setter
