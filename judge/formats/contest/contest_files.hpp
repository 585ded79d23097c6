// The readers of the files that list a contest's problems. Each throws BadInput, and leaves `problems` empty if the
// files list none.
#pragma once

#include "formats/contest/contest_folder.hpp"

namespace xorjudge::formats {

constexpr std::size_t max_listed_problems = 1000;

// BAPCtools's contest.yaml and problems.yaml, or CMS's contest.yaml.
ContestFolder read_contest_yaml(const PackageDir& dir);
// Polygon's contest.xml.
ContestFolder read_contest_xml(const PackageDir& dir);

// The folder or zip of the problem that has one of `names`, in the contest's folder or in its problems/.
fs::path find_listed_problem(const PackageDir& dir, const Strings& names, const Position& position);

}  // namespace xorjudge::formats
