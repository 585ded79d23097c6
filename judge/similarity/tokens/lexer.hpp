// A lexer for every language in the table of syntax.hpp. It accepts any text, including code that does not compile.
//
// No Debian library serves here. Debian 12 has tree-sitter without its grammars. Pygments needs Python, the lexers of
// KSyntaxHighlighting and QScintilla need Qt, and libclang reads only C and C++.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/tokens/syntax.hpp"

namespace xorjudge::similarity {

// The bytes from `start` up to `end`, in the text of a program.
struct TextRange {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
};

enum class TokenKind : std::uint8_t { name, keyword, ignored_word, number, string, punctuation };

// One word, literal or mark of a source file.
struct Token {
    TokenKind kind = TokenKind::punctuation;
    bool starts_line = false;  // false after a line that ends with a backslash
    std::string_view text;
    TextRange range;
};
using Tokens = std::vector<Token>;

// Comments are left out, and so are Python's docstrings. Python's blocks get braces and its statements get semicolons,
// so that the later steps need not know of indentation. The tokens refer to `text`, and their ranges start at `offset`.
// An expression inside a string, as in Python's f-strings, is read as code. The text must have LF line ends.
Tokens read_tokens(std::string_view text, const Syntax& syntax, std::uint32_t offset = 0);

// For each opening bracket, the index of its closing bracket. For any other token it is the token's own index.
std::vector<std::size_t> match_brackets(const Tokens& tokens);

// Empty for an index past the end.
inline std::string_view text_at(const Tokens& tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index].text : std::string_view();
}

}  // namespace xorjudge::similarity
