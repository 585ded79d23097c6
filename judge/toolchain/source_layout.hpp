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
    std::string grader_entry;  // the grader's file that starts the program, if it has one
    Files secret_sources;      // of such a grader; they are among `files` too
    std::string error;         // if the program cannot be built as it is
};

// The grader's file that starts the program. Empty if the grader is only a library, and the submission starts it.
std::string find_grader_entry(const Grader& grader, const Language& language);

// The grader's files replace the source's own.
SourceLayout lay_out_sources(const Source& source, const Grader& grader, const Language& language);

}  // namespace xorjudge::toolchain
