// The sandbox helper (sandbox/helper/main.cpp) is a small executable of its own, so that it starts quickly, loads few
// libraries and is never built with sanitizers. Its bytes are embedded in the judge, so the two always belong to the
// same build.
//
// It is started from a memory file. Having no path, it stays under the judge's AppArmor profile, so a profile that lets
// `judge` make user namespaces covers the helper too.
#pragma once

#include "base/files.hpp"

namespace xorjudge::sandbox {

// A sealed memory file that holds the helper, for ChildProcess to start.
Descriptor open_helper_image();

}  // namespace xorjudge::sandbox
