// The jury's code that is built together with a submission. In a function task it has main() and calls the
// contestant's functions. A communication task's stub and the files in an ICPC package's include/ are graders too.
#pragma once

#include <map>

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge {

struct Problem;

struct Grader {
    // Each replaces a submission's file of the same name. The sources are secret if one of them starts the program.
    Files files;
    // The name, without the extension, that a submission's only source file gets so that the grader can import
    // it: "fish". If empty, it keeps its own.
    std::string submission_name;
    // The file that starts the program: "grader.py". If empty, a file named main does, or a C or C++ file with main().
    std::string entry;
};

// By the language's code in the ICPC format ("cpp", "java", "python3"), or "default" for the other languages.
using Graders = std::map<std::string, Grader>;

// The code of the language whose sources have this file's extension; empty for any other file, such as a header.
std::string language_code_of(const fs::path& name);

// The grader that submissions in the language are built with. It has no files if there is none.
Grader grader_for(const Problem& problem, const std::string& language_code);

// The first of `names` that the Python files of the grader import, and that is not one of them. Empty if there is none.
std::string find_imported_name(const Grader& grader, const Strings& names);

// Gives the problem a grader for each language that has a file such as `entry_stem`.cpp among `files`, and allows only
// those languages. A grader also gets the other files of its language, and for C and C++ the headers. So pass no
// solutions. Does nothing if there is no such file.
void set_graders(Problem& problem, const Files& files, const std::string& entry_stem,
                 const std::string& submission_name);

}  // namespace xorjudge
