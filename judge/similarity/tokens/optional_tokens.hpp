// Removes what a formatter or a type checker adds to a program without changing what the program does.
#pragma once

#include "similarity/tokens/lexer.hpp"

namespace xorjudge::similarity {

// These are a comma before a closing bracket, and the brackets around an arrow function's only parameter. In Python,
// they are also type hints, and the brackets around a whole condition or a whole result.
Tokens without_optional_tokens(const Tokens& tokens, const Syntax& syntax);

}  // namespace xorjudge::similarity
