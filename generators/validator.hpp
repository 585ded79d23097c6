// The strict input validator. Values on a line have exactly one space between them, every line ends in one LF, and
// nothing follows the last. It exits with 42 for a valid input, or with 43 and the line, column and error on stderr.
#pragma once

#include <fcntl.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "generators/errors.hpp"
#include "generators/file.hpp"
#include "generators/numbers.hpp"
#include "generators/scanner.hpp"

namespace xorjudge::setter {

/// Reads an input strictly. Each read also consumes the space before its value, unless that value starts the line.
/// `name` is used in error messages.
class Validator {
public:
    explicit Validator(int descriptor) : scanner_(descriptor) {}

    template <std::integral Integer = std::int64_t>
    Integer integer(std::string_view name, std::type_identity_t<Integer> low, std::type_identity_t<Integer> high) {
        const std::string_view token = next_token(name, longest_token);
        const Integer value = accept(name, token, parse_integer(token, low, high));
        record_bounds(name, value == low, value == high);
        return value;
    }

    template <std::integral Integer = std::int64_t>
    std::vector<Integer> integers(std::string_view name, std::size_t count, std::type_identity_t<Integer> low,
                                  std::type_identity_t<Integer> high) {
        std::vector<Integer> values;
        while (values.size() < count) values.push_back(integer<Integer>(name, low, high));
        return values;
    }

    double decimal(std::string_view name, double low, double high, std::size_t min_places, std::size_t max_places) {
        const std::string_view token = next_token(name, longest_token);
        const double value = accept(name, token, parse_decimal(token, low, high, min_places, max_places));
        record_bounds(name, value <= low, value >= high);
        return value;
    }

    std::string word(std::string_view name, std::size_t min_length, std::size_t max_length,
                     std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz") {
        const std::string_view token = next_token(name, max_length);
        if (const std::size_t stray = token.find_first_not_of(alphabet); stray != std::string_view::npos) {
            error_position_.column += stray;
            reject(name, ": the character ", quote(token.substr(stray, 1)), " is not allowed");
        }
        if (token.size() < min_length || token.size() > max_length) {
            reject(name, ": ", quote(token), " must have ", min_length, " to ", max_length, " characters");
        }
        record_bounds(name, token.size() == min_length, token.size() == max_length);
        return std::string(token);
    }

    std::string one_of(std::string_view name, std::initializer_list<std::string_view> choices) {
        const std::string_view token = next_token(name, longest_token);
        for (const std::string_view choice : choices) {
            if (choice == token) return std::string(token);
        }
        reject(name, ": ", quote(token), " is not one of ", quote_all(choices));
    }

    void newline() {
        if (scanner_.peek() != '\n') reject_next("a newline");
        scanner_.advance();
    }

    /// Checks a constraint that involves several values. The message points at the last value read.
    template <class... Parts>
    void require(bool condition, const Parts&... message) const {
        if (!condition) reject(message...);
    }

    template <class... Parts>
    [[noreturn]] void reject(const Parts&... message) const {
        throw Rejection(concat(error_position_.text(), ": ", message...));
    }

    /// Requires the end of the file. `run_validator` calls this for you.
    void finish() {
        if (mid_line()) newline();
        if (scanner_.peek() != Scanner::end_of_file) reject_next("the end of the file");
    }

    /// Lists which bounds were reached for each name, in the format of testlib's overview log.
    std::string bounds_reached() const {
        std::string text;
        for (const BoundsHit& hit : reached_)
            text +=
                concat('"', hit.name, "\":", hit.low ? " min-value-hit" : "", hit.high ? " max-value-hit" : "", '\n');
        return text;
    }

private:
    struct BoundsHit {
        std::string name;
        bool low = false;
        bool high = false;
    };

    // A separate name for each value, such as "a[17]", would make this slow, so only the first 32 names are kept.
    void record_bounds(std::string_view name, bool low, bool high) {
        for (BoundsHit& hit : reached_) {
            if (hit.name != name) continue;
            hit.low = hit.low || low;
            hit.high = hit.high || high;
            return;
        }
        if (reached_.size() < 32) reached_.push_back({std::string(name), low, high});
    }

    bool mid_line() const { return scanner_.position().column > 1; }

    std::string_view next_token(std::string_view name, std::size_t longest) {
        if (mid_line()) {
            if (scanner_.peek() != ' ') reject_next(concat("a space and then ", name));
            scanner_.advance();
        }
        error_position_ = scanner_.position();
        if (scanner_.peek() == Scanner::end_of_file || is_whitespace(scanner_.peek())) reject_next(name);
        // Three bytes are needed to recognise a byte order mark, even if the word may have only one.
        const std::string_view token = scanner_.token(longest < 2 ? 2 : longest);
        if (token.starts_with("\xef\xbb\xbf")) reject("expected ", name, ", found a byte order mark (BOM)");
        return token;
    }

    template <class Number>
    Number accept(std::string_view name, std::string_view token, const Parsed<Number>& parsed) const {
        if (!parsed.flaw.empty()) reject(name, ": ", quote(token), " ", parsed.flaw);
        return parsed.value;
    }

    [[noreturn]] void reject_next(std::string_view expected) {
        error_position_ = scanner_.position();
        reject("expected ", expected, ", found ", describe_next());
    }

    std::string describe_next() {
        switch (scanner_.peek()) {
            case Scanner::end_of_file: return "the end of the file";
            case '\n': return mid_line() ? "the end of the line" : "an extra newline";
            case '\r': return "a carriage return (CR); lines end in LF alone";
            case '\t': return "a tab";
            case '\v': return "a vertical tab";
            case '\f': return "a form feed";
            case ' ': break;
            default: return quote(scanner_.token(longest_token));
        }
        while (scanner_.peek() == ' ') scanner_.advance();
        if (scanner_.peek() == Scanner::end_of_file || is_whitespace(scanner_.peek())) return "a trailing space";
        return concat("an extra space and then ", quote(scanner_.token(longest_token)));
    }

    Scanner scanner_;
    Position error_position_;
    std::vector<BoundsHit> reached_;
};

/// Calls `body(Validator&)` on standard input and returns the exit code.
template <class Body>
int run_validator(const Body& body, const Streams& streams = {}) {
    try {
        Validator in(streams.input);
        body(in);
        in.finish();
        if (const char* file = std::getenv("XORJUDGE_BOUNDS")) write_file(file, in.bounds_reached(), O_TRUNC);
        return exit_accepted;
    } catch (const Rejection& rejection) {
        write_all(streams.errors, concat(rejection.what(), '\n'));
        return exit_rejected;
    } catch (const std::exception& error) {
        write_all(streams.errors, concat("validator fault: ", error.what(), '\n'));
        return exit_fault;
    }
}

}  // namespace xorjudge::setter
