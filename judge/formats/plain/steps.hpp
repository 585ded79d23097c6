// The steps of read_plain_tests(), which the other files of this folder implement.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/plain/test_file.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::formats::plain {

// The folder that is being read.
struct TestFolder {
    PackageDir& dir;
    Problem& problem;
    Strings files;                     // the paths of all files in it, which `dir` has not checked yet
    std::set<std::string>& explained;  // those of the files that are used, or that a note has named

    // The paths, for a note.
    std::string list(const Strings& paths) const {
        explained.insert(paths.begin(), paths.end());
        return short_list(paths);
    }

    // Tells the user of something that was assumed or left out.
    void note(const std::string& text) const {
        problem.notes.push_back(text);
        problem.warn({problem.origin}, text);
    }
    // The path as the user knows it, which for a zip is not where the file was unpacked.
    Position position(const std::string& path) const { return {problem.origin / path}; }
    [[noreturn]] void fail(const std::string& path, const std::string& message) const {
        throw BadInput(path.empty() ? Position{problem.origin} : position(path), message);
    }
};

struct TestPair {
    TestFile input;
    std::string answer;  // its path
    bool is_sample = false;
};

// pairing.cpp. Throws BadInput for each file that has no partner, or more than one.
std::vector<TestPair> find_pairs(const TestFolder& folder);

// one_problem.cpp. Throws BadInput if the names of the folders or the files are those of several problems.
void require_one_problem(const TestFolder& folder, const std::vector<TestPair>& pairs);

// programs.cpp.
bool is_source_name(const fs::path& path);
// Whether the file is a program, as source or compiled, that the name `is_named` fits, or the name of its folder.
bool is_program_named(const fs::path& path, bool (*is_named)(const std::string&));
// Sets the checker. Throws BadInput if there is a program for judging that cannot be used. See also OpenOptions.
void read_checker(const TestFolder& folder, bool keeps_unknown_checker);

// statement_file.cpp.
void read_statement(const TestFolder& folder, const std::vector<TestPair>& pairs);

// unused_files.cpp. It must be the last step that looks at the files.
void note_unused_files(const TestFolder& folder, const std::vector<TestPair>& pairs);

}  // namespace xorjudge::formats::plain
