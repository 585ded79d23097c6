// Reads the reports of AddressSanitizer, UndefinedBehaviorSanitizer and the C and C++ libraries' assertions.
#pragma once

#include "problem/finding.hpp"

namespace xorjudge {

// The line is the innermost that lies in one of `files`.
std::optional<CrashCause> read_crash_report(const std::string& errors, const Files& files);

}  // namespace xorjudge
