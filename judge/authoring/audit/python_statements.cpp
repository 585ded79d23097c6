#include "authoring/audit/python_statements.hpp"

#include <algorithm>

namespace xorjudge::authoring {
namespace {

std::size_t python_string_length(std::string_view rest) {
    const bool is_triple = rest.starts_with(R"(""")") || rest.starts_with("'''");
    const std::string_view quote = rest.substr(0, is_triple ? 3 : 1);
    std::size_t length = quote.size();
    while (length < rest.size() && !rest.substr(length).starts_with(quote)) length += rest[length] == '\\' ? 2 : 1;
    return std::min(length + quote.size(), rest.size());
}

std::size_t python_token_length(std::string_view rest) {
    if (rest[0] == '"' || rest[0] == '\'') return python_string_length(rest);
    if (is_word_char(rest[0])) {
        std::size_t length = 1;
        const auto continues_number = [&](char c) { return c == '.' || (c == '-' && rest[length - 1] == 'e'); };
        while (length < rest.size() &&
               (is_word_char(rest[length]) || (is_digit(rest[0]) && continues_number(rest[length]))))
            ++length;
        return length;
    }
    for (const std::string_view longer : {"<<=", ">>=", "//=", "**=", "->", ":=", "**", "//", "<<", ">>", "<=",
                                          ">=",  "==",  "!=",  "+=",  "-=", "*=", "/=", "%=", "^=", "|=", "&="}) {
        if (rest.starts_with(longer)) return longer.size();
    }
    return 1;
}

}  // namespace

std::vector<PythonStatement> split_python_statements(std::string_view text) {
    std::vector<PythonStatement> statements(1);
    int depth = 0;
    for (int line = 1; !text.empty();) {
        const char first = text[0];
        std::size_t length = 1;
        if (first == '#') {
            length = std::min(text.find('\n'), text.size());
        } else if (first == '\\') {
            length = std::min(text.find('\n'), text.size() - 1) + 1;
        } else if (first == '\n' || first == ';') {
            if (depth == 0 && !statements.back().empty()) statements.emplace_back();
        } else if (!is_space(first)) {
            length = python_token_length(text);
            if (depth > 0 && has_substring(")]}", text.substr(0, 1))) --depth;
            statements.back().push_back({text.substr(0, length), line, depth});
            if (has_substring("([{", text.substr(0, 1))) ++depth;
        }
        line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(length);
    }
    if (statements.back().empty()) statements.pop_back();
    return statements;
}

}  // namespace xorjudge::authoring
