// The links in a contest's problems/ folder, to packages that are kept elsewhere.
//
// A link is relative, so that the contest can be moved or copied together with its packages. problems/.origins.yaml
// also has the absolute path that each link first led to, so that the contest can be moved without them.
#pragma once

#include <map>

#include "base/output_files.hpp"

namespace xorjudge::contest {

// `packages` has canonical paths, by the names of their links. `folder` is the contest's, which `output` writes to.
void add_problem_links(OutputFolder& output, const fs::path& folder, const std::map<std::string, fs::path>& packages);

// Where the link led when it was made. Empty if that is not known, or if the link has been changed or removed since.
fs::path original_link_target(const fs::path& link);

}  // namespace xorjudge::contest
