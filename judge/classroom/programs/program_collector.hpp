// Collects the files of one program, starting from its entry point. program_collector.cpp follows includes and imports,
// and linking.cpp decides which other source files are compiled together with them.
#pragma once

#include "classroom/programs/file_outline.hpp"
#include "classroom/programs/student_programs.hpp"

namespace xorjudge::classroom {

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
