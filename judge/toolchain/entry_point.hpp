// Finds the file that a program of several files starts from, in a language that runs or compiles one named file.
#pragma once

#include "toolchain/language.hpp"

namespace xorjudge::toolchain {

// The language's own entry file, or else a source named `main` in any letter case, nearest to the top. Empty if none.
std::string conventional_entry(const Files& files, const Language& language);

// The files that the program may start from, by the strongest sign that any has: the conventional name, package.json,
// a name such as index.js, or that no other file imports it. Sorted. More than one means that the choice is ambiguous.
Strings possible_entries(const Files& files, const Language& language);

}  // namespace xorjudge::toolchain
