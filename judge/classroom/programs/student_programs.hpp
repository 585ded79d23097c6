// Which of one student's files make a program together.
#pragma once

#include "classroom/class_folder.hpp"
#include "classroom/programs/file_outline.hpp"

namespace xorjudge::classroom {

struct StudentFile {
    std::string display_path;
    fs::path own_path;  // as the student named it
    Content content;
    bool is_source = true;  // in a known language, or else a header or data
};

struct StudentProgram {
    std::vector<std::size_t> files;  // the first is the one that it starts from
    Source source;
    ProgramRole role = ProgramRole::main;
    std::vector<Source> fallbacks;  // with fewer of the student's files, in case `source` does not compile
    // The same program where a file is replaced by a rival beside it, such as a later copy. Limit: 15.
    std::vector<StudentProgram> variants;
};

// One for each file that can be run, with all that it includes, imports or is linked with. Limit: 400 files in one.
std::vector<StudentProgram> find_student_programs(const std::vector<StudentFile>& files);

}  // namespace xorjudge::classroom
