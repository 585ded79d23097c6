// Whose a file is and which problem it is for, from its path within a class.
#pragma once

#include "classroom/layouts/course_sites.hpp"

namespace xorjudge::classroom {

// The problem with the longest name that `text` has as whole words, in any case and with any separators.
std::optional<std::size_t> find_problem_in_name(std::string_view text, const ProblemNames& problems);

// The first `wrappers` folders are nobody's.
FileOwner find_owner(const fs::path& path, const ProblemNames& problems, const SiteNames& sites, int wrapper_depth);

// How many folders lie around the whole class: all its programs are in them, and are of several students there.
int count_wrapper_folders(const std::vector<fs::path>& programs, const ProblemNames& problems, const SiteNames& sites);

}  // namespace xorjudge::classroom
