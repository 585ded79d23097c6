// Tells from a file's path within a class which student it belongs to, and which problem it is for.
#pragma once

#include "classroom/class_folder.hpp"

namespace xorjudge::classroom {

// The student to whom a file belongs.
struct FileOwner {
    Student student;    // with no name if the path gives none
    fs::path own_path;  // the path that the student chose, as far as it is known
    SiteTime time;
};

// The owner for each name of a file or a folder that a course site gave. Other names are left out.
using SiteNames = std::map<std::string, FileOwner>;

// `files` are all those of the class, under their paths within it.
SiteNames read_site_names(const Files& files, const ProblemNames& problems);

// The problem with the longest name that `text` has as whole words, in any case and with any separators.
std::optional<std::size_t> find_problem_in_name(std::string_view text, const ProblemNames& problems);

// The first `wrapper_depth` folders of the path belong to no student.
FileOwner find_owner(const fs::path& path, const ProblemNames& problems, const SiteNames& sites, int wrapper_depth);

// The number of folders around the whole class. Such a folder holds every program, and has several students in it.
int count_wrapper_folders(const std::vector<fs::path>& programs, const ProblemNames& problems, const SiteNames& sites);

}  // namespace xorjudge::classroom
