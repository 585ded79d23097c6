// Reads the names that Moodle, Canvas and Blackboard give to the files of a download. The names of students,
// assignments and files can all hold digits and underscores. One name alone may therefore be ambiguous, so the names of
// the whole class are read together.
#pragma once

#include "classroom/class_folder.hpp"

namespace xorjudge::classroom {

// The student to whom a file belongs.
struct FileOwner {
    Student student;    // with no name if the path gives none
    fs::path own_path;  // the path that the student chose, as far as it is known
};

// The owner for each name of a file or a folder that a course site gave. Other names are left out.
using SiteNames = std::map<std::string, FileOwner>;

// `files` are all those of the class, under their paths within it.
SiteNames read_site_names(const Files& files, const ProblemNames& problems);

}  // namespace xorjudge::classroom
