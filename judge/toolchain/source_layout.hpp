// Gives a program's files the names that its language needs, and finds the file or class that it starts from.
#pragma once

#include "problem/problem.hpp"
#include "toolchain/language.hpp"

namespace xorjudge::toolchain {

// The language's own entry file, or else a source named `main` in any letter case, nearest to the top. Empty if none.
std::string conventional_entry(const Files& files, const Language& language);

// The files that the program may start from, by the strongest sign that any has: the conventional name, package.json,
// a name such as index.js, or that no other file imports it. Sorted. More than one means that the choice is ambiguous.
Strings possible_entries(const Files& files, const Language& language);

struct SourceLayout {
    Files files;
    Strings sources;  // each with "./" in front, so that none looks like an option
    std::string entry;
    bool is_entry_required = false;  // the author or the problem named it, so no other class will do
    std::string
        original_filename;  // of a single source file that was renamed, for showing messages under the author's name
    std::string compiled_filename;
    std::string error;  // if the program cannot be built as it is
};

// `included` files replace the source's own, and one named `main` among them is the entry point.
SourceLayout lay_out_sources(const Source& source, const Files& included, const Language& language);

}  // namespace xorjudge::toolchain
