// Finds the programs among the files of one student: which file each one starts from, and which other files it needs.
// program_collector.cpp follows includes and imports from the entry point, and should_link() decides which other
// source files are compiled together with them.
#pragma once

#include "classroom/class_folder.hpp"
#include "classroom/programs/file_outline.hpp"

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

// A student's file, together with what is read from it once.
struct OutlinedFile : StudentFile {
    std::string plain_name;  // its own path without a copy number such as " (1)"
    FileOutline outline;

    fs::path folder() const { return own_path.parent_path(); }
};
using OutlinedFiles = std::vector<OutlinedFile>;
using FileSet = std::set<std::size_t>;  // indexes in OutlinedFiles

// One file of a program. The same file may be a part several times, in different places.
struct ProgramPart {
    std::size_t file = 0;
    fs::path place;  // where it lies when the program is built
};

// Whether files of this kind are run without a build, and so need no main function.
bool is_script(FileKind kind);
// Whether the name is that of a test, or of a file for the language's tools.
bool is_test_or_tool_file(const fs::path& path);
// Whether the file's path ends with `suffix`, in any letter case and with or without its copy number.
bool has_path_suffix(const OutlinedFile& file, const std::string& suffix);

// Whether `candidate` must be compiled together with `parts`, of which the first is the entry point. `included` are the
// files that the parts include.
bool should_link(const OutlinedFiles& files, const std::vector<ProgramPart>& parts, const FileSet& included,
                 const OutlinedFile& candidate);

// The program uses none of the `excluded` files, and has at most 400 parts.
StudentProgram collect_program(const OutlinedFiles& files, std::size_t entry, const FileSet& excluded = {});

}  // namespace xorjudge::classroom
