// Finds the programs among the files of one student: which file each one starts from, and which other files it needs.
#pragma once

#include "classroom/class_folder.hpp"

namespace xorjudge::classroom {

// One file that a student submitted.
struct StudentFile {
    std::string display_path;  // within the class
    fs::path own_path;         // as the student named it
    Content content;
    bool is_source = true;  // false for a data file
};

// A set of files that can be built and run together.
struct StudentProgram {
    std::vector<std::size_t> files;  // indexes of the student's files; the first is the entry point
    Source source;
    ProgramRole role = ProgramRole::main;
    std::vector<Source> fallbacks;  // with fewer of the student's files, in case `source` does not compile
    // The same program with one file replaced by another from its folder, such as a later copy. At most 15.
    std::vector<StudentProgram> variants;
};

// Returns one program for each file that can be run, with everything that it includes, imports or is linked with.
std::vector<StudentProgram> find_student_programs(const std::vector<StudentFile>& files);

}  // namespace xorjudge::classroom
