// Reads a task in the "Italian" format of CMS, the Contest Management System, as task-maker and cmsMake build it.
// Where those tools and CMS disagree, the reader follows CMS, which judges the contest. A task.yaml.orig is read only
// by task-maker, so such a task has task-maker's defaults.
#pragma once

#include "formats/registry.hpp"

namespace xorjudge::formats {

bool is_cms_task(const fs::path& folder);
void read_cms(PackageDir& dir, Problem& problem);

}  // namespace xorjudge::formats
