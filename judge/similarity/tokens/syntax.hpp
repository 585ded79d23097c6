// The table of languages: what the lexer and the later steps need to know about each one.
#pragma once

#include <string_view>
#include <unordered_set>

namespace xorjudge::similarity {

enum class Language { c_or_cpp, java, python, rust, javascript, go, kotlin };

using WordSet = std::unordered_set<std::string_view>;

// The words and marks of one language. C and C++ are one language here, so a C program matches its copy in C++.
struct Syntax {
    Language language = Language::c_or_cpp;
    WordSet extensions;
    WordSet keywords;                   // those that are compared
    WordSet ignored_words;              // modifiers and basic types, which can be changed without changing the program
    WordSet import_words;               // each starts a statement that is left out
    std::string_view function_keyword;  // empty if a function's definition starts with its type
    std::string_view line_comment = "//";
    std::string_view string_quotes = "\"";  // where this lacks the apostrophe, apostrophes enclose one character
    bool has_triple_quotes = false;
    bool has_nested_comments = false;
};

// Null if the file's extension is not that of a known language.
const Syntax* find_syntax(std::string_view file_name);

// The words must outlive the set.
WordSet make_word_set(std::string_view words);

}  // namespace xorjudge::similarity
