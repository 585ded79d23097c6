// The names that Moodle, Canvas and Blackboard give to the files of a download. A name alone may be ambiguous, since
// the names of students, assignments and files can all hold digits and underscores, so the whole class is read at once.
#pragma once

#include "classroom/class_folder.hpp"

namespace xorjudge::classroom {

struct FileOwner {
    Student student;    // with no name if the path gives none
    fs::path own_path;  // the path that the student chose, as far as it is known
};

// By the name of a file or a folder; names that no course site gave are left out.
using SiteNames = std::map<std::string, FileOwner>;

// `files` are all those of the class, under their paths within it.
SiteNames read_site_names(const Files& files, const ProblemNames& problems);

}  // namespace xorjudge::classroom
