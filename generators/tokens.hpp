// Reads a checker's three texts token by token, with any whitespace between tokens.
// A flaw in the team's text is a Rejection, and the same flaw in the jury's is a Fault. So one function can read both
// the answer and the output, and a broken package never becomes a wrong answer.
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

/// A read takes its token and looks at the one byte that ends it, never further. `name` is for messages.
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

    /// Memory grows with what is really there, so `count` may be a number that the team wrote.
    template <std::integral Integer = std::int64_t>
    std::vector<Integer> integers(std::string_view name, std::size_t count,
                                  std::type_identity_t<Integer> low = std::numeric_limits<Integer>::min(),
                                  std::type_identity_t<Integer> high = std::numeric_limits<Integer>::max()) {
        std::vector<Integer> values;
        while (values.size() < count) values.push_back(integer<Integer>(name, low, high));
        return values;
    }

    /// Always finite.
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

    /// Waits for the next token or the end, so an interactor may ask only when it is the team's turn.
    bool at_end() {
        while (is_whitespace(scanner_.peek())) scanner_.advance();
        return scanner_.peek() == Scanner::end_of_file;
    }

    void expect_end() {
        if (at_end()) return;
        blamed_ = scanner_.position();
        reject("expected nothing more, found ", quote(scanner_.token(longest_token)));
    }

    /// Blames this text's author, at the last token read.
    template <class... Parts>
    void require(bool condition, const Parts&... message) const {
        if (!condition) reject(message...);
    }

    template <class... Parts>
    [[noreturn]] void reject(const Parts&... message) const {
        const std::string text = concat(label_, ", ", blamed_.text(), ": ", message...);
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
        blamed_ = scanner_.position();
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
    Position blamed_;
};

}  // namespace xorjudge::setter
