// The part of the C preprocessor that matters for comparing programs. A loop then looks the same with and without a
// macro such as `rep(i, n)`, and the unused macros of a template disappear.
//
// Limits: macros are expanded 8 levels deep, and until 200,000 tokens have been copied for one program.
#pragma once

#include "similarity/tokens/lexer.hpp"

namespace xorjudge::similarity {

// Removes all directives, and expands each #define and each alias from `typedef` or `using`. Code under `#if 0` is
// left out, but no other condition is evaluated. A token from a macro's body gets the range of the macro's name where
// it is used.
Tokens expand_macros(const Tokens& tokens);

}  // namespace xorjudge::similarity
