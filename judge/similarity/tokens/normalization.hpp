// Reduces a program to the symbols that are compared. What is easy to change in a copy is left out: layout, comments,
// imports, modifiers, basic types, braces, unused code and the spelling of names.
#pragma once

#include "base/content.hpp"
#include "similarity/tokens/lexer.hpp"

namespace xorjudge::similarity {

// One token as it is compared.
struct Symbol {
    std::uint64_t hash = 0;       // of its text
    bool is_name = false;         // the author chose it, so it matters only where the same name appears again
    std::uint32_t text_size = 0;  // of a string, without its quotes; 0 for anything else
    TextRange range;
};

// The symbols of one function, or those of a class or a program that lie outside its functions.
using SymbolSequence = std::vector<Symbol>;

// One file within NormalizedProgram::text.
struct FileRange {
    std::string name;
    TextRange range;
};

// A program that is ready to compare. The order of its sequences does not matter.
struct NormalizedProgram {
    std::string text;  // of all its files, with LF line ends and with no byte order mark
    std::vector<FileRange> files;
    std::vector<SymbolSequence> sequences;
};

enum class UnusedCode { leave_out, keep };

// Files in no known language are left out. The files must have less than 4 GB in all.
NormalizedProgram normalize_program(const Files& files, UnusedCode unused_code = UnusedCode::leave_out);

}  // namespace xorjudge::similarity
