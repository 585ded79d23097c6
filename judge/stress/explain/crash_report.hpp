// Reads the reports of AddressSanitizer, UndefinedBehaviorSanitizer and the C and C++ libraries' assertions, and
// Python's tracebacks.
#pragma once

#include "stress/results.hpp"

namespace xorjudge::stress {

// The line is the innermost that lies in one of `files`.
std::optional<CrashCause> parse_crash_report(const std::string& errors, const Files& files);

// For a traceback of Python's that ends in a RecursionError. The line is the one that it shows most often.
std::optional<CrashCause> parse_recursion_error(const std::string& errors, const Files& files);

}  // namespace xorjudge::stress
