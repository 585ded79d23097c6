// Keeps a grader's source from the author of the submission that is built with it. Only Toolchain uses this.
//
// In C, C++ and Python 3 the grader is compiled by itself, once, and the submission's compiler and the program see only
// the result. Elsewhere they are compiled together, so the grader's lines are then taken out of the compiler's
// messages, and its files out of the program.
#pragma once

#include "toolchain/toolchain.hpp"

namespace xorjudge::toolchain {

void hide_grader(BuildResult& built, const SourceLayout& layout, const Language& language);

}  // namespace xorjudge::toolchain
