// Who programs run as: the judge's own user, or `nobody` where the judge is root.
#pragma once

#include <sys/types.h>

#include "base/text.hpp"

namespace xorjudge::sandbox {

constexpr uid_t nobody = 65534;

// Whether this process is root and can switch to another user. The root that an ordinary user gets from `unshare -r`
// cannot.
bool can_become_nobody();

// The capability that `nobody` needs to reach `paths`, as a mask: none, unless one lies behind a closed folder, as a
// toolchain under /root does. Landlock still decides what may be opened.
std::uint32_t capability_to_reach(const Strings& paths);

// These make system calls only, so that they can run between vfork and exec. They return false with errno set.
bool become_nobody(bool keep_capabilities);
bool keep_only_capabilities(std::uint32_t capabilities, bool across_exec);

}  // namespace xorjudge::sandbox
