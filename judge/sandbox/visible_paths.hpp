// Which of the host's files a program may read. One list serves both levels, as mounts or as Landlock rules.
#pragma once

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::sandbox {

using Paths = std::vector<fs::path>;

// Whether every program sees `path`, as one of the system's programs, libraries or headers.
bool is_system_path(const fs::path& path);

// The system's paths and `granted`, as far as they exist. A folder that holds one of `hidden` is replaced by its other
// entries. A granted path inside a hidden folder stays visible. A symbolic link in the list is to be copied, not
// followed.
Strings visible_paths(const Paths& granted, const Paths& hidden);

}  // namespace xorjudge::sandbox
