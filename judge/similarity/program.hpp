// What `judge similar` compares: the programs of a class or of a contest, with their authors and their starter code.
#pragma once

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge::similarity {

// A student or a team.
struct Author {
    std::string id;    // unique, and shown in JSON
    std::string name;  // shown to people
};

// The source files of one submission.
struct Program {
    std::size_t author = 0;  // in ProgramCollection::authors
    std::string origin;      // where a person finds it: a path within the class, or a submission's number and verdict
    Files files;             // the headers come first, so that their macros are known in the other files
};

// The programs that are compared with each other. An author may have several.
struct ProblemPrograms {
    std::string name;
    std::vector<Program> programs;
    Files starter_files;  // for this problem alone
};

// A file or a program that is not compared.
struct SkippedFile {
    std::string origin;
    std::string reason;
};

// Everything that was read from one class or contest.
struct ProgramCollection {
    std::vector<Author> authors;
    std::vector<ProblemPrograms> problems;
    Files starter_files;  // for every problem
    std::vector<SkippedFile> skipped;
    Strings notes;  // for the person who reads the result
};

}  // namespace xorjudge::similarity
