// Reads the programs of a class from a folder or a zip, in every layout that `judge grade` reads.
#pragma once

#include "classroom/problem_names.hpp"
#include "similarity/program.hpp"

namespace xorjudge::similarity {

struct ClassOptions {
    std::vector<Problem> problems;  // a problem may have only an id; if there are none, they are guessed
    classroom::ProblemAliases aliases;
    Strings bundled_problem_ids;  // for guessing
    Strings source_extensions;
    fs::path unzip_dir;
};

// Throws UsageError and BadInput.
ProgramCollection read_class_programs(const fs::path& path, const ClassOptions& options);

// The source files that the problem gives to everyone: its templates, its other attachments and its graders.
Files problem_starter_files(const Problem& problem);

}  // namespace xorjudge::similarity
