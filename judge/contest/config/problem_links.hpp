// The links in a contest's problems/ folder, to packages that are kept elsewhere.
//
// A link is relative, so that the contest can be moved or copied together with its packages. problems/.origins.yaml
// also has the absolute path that each link first led to, so that the contest can be moved without them.
#pragma once

#include <map>

#include "base/output_files.hpp"

namespace xorjudge::contest {

// `packages` maps the name of each link to a canonical path. `output` writes to `folder`, which is the contest's
// folder.
void add_problem_links(OutputFolder& output, const fs::path& folder, const std::map<std::string, fs::path>& packages);

// Returns where the link led when it was made. The path is empty if that is not known, or if the link has been changed.
fs::path original_link_target(const fs::path& link);

}  // namespace xorjudge::contest
