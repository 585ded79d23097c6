// Splits a Checktestdata script into tokens.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge::checktestdata {

struct Token {
    enum class Kind { end, keyword, name, number, string, symbol };

    Kind kind = Kind::end;
    std::string_view text;  // as it is written
    std::string bytes;      // of a string, without its quotes and escapes
    int line = 1;
};

// The tokens of a script, one at a time. The script must outlive it. Every member may throw ScriptError.
class Tokens {
public:
    explicit Tokens(std::string_view script);

    const Token& peek() const { return next_; }
    Token take();
    // Takes the next token if it is this keyword or symbol.
    bool skip(std::string_view text);
    void expect(std::string_view text);
    // Throws "expected <expected>, but found <the next token>".
    [[noreturn]] void fail(std::string_view expected) const;
    // The script from the start of `first` to the end of the last token that was taken.
    std::string_view text_since(const Token& first) const { return {first.text.begin(), taken_end_}; }

private:
    char at(std::size_t offset) const {
        return position_ + offset < script_.size() ? script_[position_ + offset] : '\0';
    }
    void skip_blanks_and_comments();
    void skip_digits();
    Token::Kind scan();
    void scan_number();
    void scan_string();
    void scan_escape();

    std::string_view script_;
    std::size_t position_ = 0;
    int line_ = 1;
    Token next_;
    std::string_view::iterator taken_end_{};
};

}  // namespace xorjudge::checktestdata
