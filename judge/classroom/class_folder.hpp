// Reads the submissions of a class as a course site exports them: a folder or a zip, with a folder, a zip or a name
// prefix for each student. docs/setter/grading.md has the rules.
//
// Limits: 200,000 files, 16 levels, zips 2 deep, and 200 source files for each student.
#pragma once

#include <functional>

#include "classroom/marks/local_time.hpp"
#include "classroom/student.hpp"
#include "problem/problem.hpp"

namespace xorjudge::classroom {

// How likely it is that a program is the one that the student meant to submit.
enum class ProgramRole {
    incomplete,  // it has no main function, or prints nothing
    helper,      // it can run, but is a test or a part of another program
    main,
};

// One program of a student for one problem, or all of the student's outputs for it under their own names.
struct StudentSubmission {
    std::size_t student = 0;  // in ClassFolder::students
    std::size_t problem = 0;  // in ProblemNames
    Source source;            // its path is the one within the class, and its first file is the entry point
    ProgramRole role = ProgramRole::main;
    std::vector<Source> fallbacks;  // with fewer of the student's files, in case `source` does not compile
    Strings paths;                  // within the class, of the files that it is made of
};

// Some of the reasons why a file is not judged.
constexpr const char* names_no_student = "the name does not identify a student";
constexpr const char* names_no_problem = "the path does not name any problem";
constexpr const char* made_by_tool = "a build tool or a package manager made this folder";

// A file that is not judged.
struct UnmatchedFile {
    std::string file;
    std::string reason;
};

// What the name that a course site gave to a file says about its time.
struct SiteTime {
    std::optional<LocalTime> submitted;  // from Blackboard
    bool is_late = false;                // from Canvas
};

// Who submitted a file, and when.
struct FileOrigin {
    std::size_t student = 0;  // in ClassFolder::students
    SiteTime time;
};

struct ClassFolder {
    std::vector<Student> students;  // sorted by name, including those who have no submission
    std::vector<StudentSubmission> submissions;
    std::vector<UnmatchedFile> unmatched;
    std::map<std::string, FileOrigin> origins;  // by path, for each file of those two lists that is a student's
};

// The names of each problem: its id, its title, and any others.
using ProblemNames = std::vector<Strings>;

// For each output-only problem, by its index: whether a file is named as one of its outputs.
using OutputFilters = std::map<std::size_t, std::function<bool(const fs::path&)>>;

// The problem of a file with exactly this stem, in lower case, if nothing else in its path names a problem.
using ProblemsByStem = std::map<std::string, std::size_t>;

// Zips are unpacked under `unzip_dir`. Links are never followed. Throws UsageError and BadInput.
ClassFolder read_class(const fs::path& path, const ProblemNames& problems, const Strings& source_extensions,
                       const fs::path& unzip_dir, const OutputFilters& output_filters = {},
                       const ProblemsByStem& by_stem = {});

}  // namespace xorjudge::classroom
