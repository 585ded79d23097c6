// A rough parser for C and C++, just good enough to find places for mutations. If it guesses wrong, the only cost is a
// mutant that does not compile.
#pragma once

#include "base/text.hpp"

namespace xorjudge::authoring {

struct CppToken {
    std::string_view text;  // a view into the file's text
    std::size_t file = 0;
    int line = 0;
    std::size_t matching = 0;  // the index of the matching bracket, or else this token's own index
    bool is_template_bracket = false;
    bool is_reachable = true;  // false inside a function that is never called
    bool is_in_loop = false;

    bool is_identifier() const { return !text.empty() && is_word_char(text.front()) && !is_digit(text.front()); }
};

// The tokens of all of a program's files, in order. The files must outlive it. Comments and preprocessor directives are
// left out, except for #define.
class CppOutline {
public:
    explicit CppOutline(const Strings& files);

    std::size_t size() const { return tokens_.size(); }
    // Returns an empty token for an index beyond either end.
    const CppToken& operator[](std::size_t index) const { return index < size() ? tokens_[index] : empty_token_; }
    // Whether the token is one of the choices, which are separated by spaces.
    bool is(std::size_t index, std::string_view choices) const;
    // The index of the semicolon that ends the current statement, or else of the bracket that closes the enclosing
    // block.
    std::size_t statement_end(std::size_t index) const;

private:
    void tokenize(std::string_view text, std::size_t file);
    void match_brackets();
    void match_template_brackets();
    void mark_loops();
    void mark_unreachable();

    std::vector<CppToken> tokens_;
    CppToken empty_token_;
};

}  // namespace xorjudge::authoring
