// Finds the functions and classes of a program, and which of them it uses. A contestant's template is mostly code that
// is never called, and so is the padding that hides a copy.
//
// A definition is used if its name appears in code that is used. No types are resolved, so two methods with one name
// are used together.
#pragma once

#include "similarity/tokens/lexer.hpp"

namespace xorjudge::similarity {

// A function or a class. A function inside another function is simply a part of that one.
struct Definition {
    std::size_t name = 0;    // this and the next two are indexes of tokens
    std::size_t body = 0;    // the opening brace
    std::size_t first = 0;   // the definition's first token
    std::size_t parent = 0;  // the definition that holds this one
    bool is_function = false;
    bool is_used = false;
};

// How a program is divided into definitions.
struct Outline {
    std::vector<Definition> definitions;  // the first stands for all code outside the others, and has no name
    std::vector<std::size_t> owners;      // for each token, the innermost definition that holds it
};

// A program that reads no input is taken for a set of functions that a grader or a teacher's tests call. Then every
// definition is used, whatever its main() does.
Outline find_definitions(const Tokens& tokens, const Syntax& syntax);

}  // namespace xorjudge::similarity
