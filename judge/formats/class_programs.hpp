// Which of one student's source files make a program together.
#pragma once

#include "problem/file_kinds.hpp"
#include "problem/problem.hpp"

namespace xorjudge {

struct StudentFile {
    std::string shown;
    fs::path own;  // as the student named it
    Content content;
};

struct StudentProgram {
    std::vector<std::size_t> files;  // the first is the one that it starts from
    Source source;
};

// One for each file that can be run, with all that it includes, imports or is linked with.
std::vector<StudentProgram> programs_among(const std::vector<StudentFile>& files);

}  // namespace xorjudge
