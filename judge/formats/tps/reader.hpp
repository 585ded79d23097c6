// Reads a task of the Task Preparation System (TPS), which the IOI uses. It may be the setters' own folder, or what
// `tps export CMS` makes of that. Both have a problem.json.
#pragma once

#include "problem/package_dir.hpp"

namespace xorjudge::formats {

// Other judges have a problem.json too, so the folder must also have another part of a TPS task.
bool is_tps_task(const fs::path& folder);

void read_tps(PackageDir& dir, Problem& problem);

// Fills in the LaTeX commands that contests define for their Markdown statements.
std::string tps_statement(std::string_view text, const Constants& constants);

}  // namespace xorjudge::formats
