// Checks a precondition of the judge's own code, in every build. A failure is a bug, so the process stops.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace xorjudge {

[[noreturn]] inline void fail_assertion(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "judge: internal error: %s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

}  // namespace xorjudge

#define XORJUDGE_ASSERT(condition) \
    ((condition) ? void() : ::xorjudge::fail_assertion(#condition, __FILE_NAME__, __LINE__))
