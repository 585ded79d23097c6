// Gives a program's files the names that its language needs, and finds the file or class that it starts from.
#pragma once

#include "problem/problem.hpp"
#include "toolchain/language.hpp"

namespace xorjudge::toolchain {

struct SourceLayout {
    Files files;
    Strings sources;  // each with "./" in front, so that none looks like an option
    std::string entry;
    bool is_entry_required = false;  // the author or the problem named it, so no other class will do
    // Of a single source file that was renamed, for showing messages under the author's name.
    std::string original_filename;
    std::string compiled_filename;
    std::string error;  // if the program cannot be built as it is
};

// `included` files replace the source's own, and one named `main` among them is the entry point.
SourceLayout lay_out_sources(const Source& source, const Files& included, const Language& language);

}  // namespace xorjudge::toolchain
