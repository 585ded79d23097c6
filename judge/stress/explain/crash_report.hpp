// Finds the cause of a crash in a program's standard error. It reads the reports of AddressSanitizer and
// UndefinedBehaviorSanitizer, failed C and C++ assertions, and Python tracebacks.
#pragma once

#include "stress/results.hpp"

namespace xorjudge::stress {

// The reported line is that of the innermost stack frame in one of `files`.
std::optional<CrashCause> parse_crash_report(const std::string& errors, const Files& files);

// Parses a Python RecursionError. The reported line is the one that the traceback shows most often.
std::optional<CrashCause> parse_recursion_error(const std::string& errors, const Files& files);

}  // namespace xorjudge::stress
