// Reads a folder or zip that holds several problems: a contest of BAPCtools, CMS or Polygon, or a mere folder of
// packages and plain tests. It finds the problems, and does not read them. A zip is unpacked into the cache.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// Each text is empty if the contest does not give it.
struct ListedProblem {
    fs::path package;  // for read_package()
    std::string label;
    std::string color;
    std::string rgb;                     // "#a953c2"
    std::optional<Duration> time_limit;  // for a package that states none
    Position position;                   // where it is listed
};

// Each text is empty if the contest does not give it. Lengths of time are unchecked text, such as "5:00:00" or "300s".
struct ContestFolder {
    std::string format_name;  // "BAPCtools", "CMS", "Polygon" or "bundled"; empty for a mere folder
    std::string name;
    std::string date;  // "2024-03-23", or words
    std::string duration;
    std::string freeze;
    std::string penalty;
    bool uses_scores = false;             // teams are ranked by points, as at the IOI
    std::vector<ListedProblem> problems;  // at least one, in the contest's order
    Diagnostics warnings;
};

// Returns nothing if the path is one problem, or holds none. Throws BadInput.
std::optional<ContestFolder> read_contest_folder(const fs::path& path, const OpenOptions& options);

// All problems in the folder or zip, in natural order, whether or not a contest's files list them. It is empty if the
// path is one problem, or cannot be read.
std::vector<fs::path> list_problems(const fs::path& path, const OpenOptions& options);

}  // namespace xorjudge::formats
