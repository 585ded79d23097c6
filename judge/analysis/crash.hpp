// Reads the reports of AddressSanitizer, UndefinedBehaviorSanitizer and the C and C++ libraries' assertions.
#pragma once

#include "problem/finding.hpp"

namespace xorjudge {

// With these, an abort gets a stack trace too. Leaks are no crash, and looking for them needs ptrace.
constexpr std::array<const char*, 2> sanitizer_settings{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                                                        "UBSAN_OPTIONS=print_stacktrace=1"};

// The line is the innermost that lies in one of `files`.
std::optional<CrashCause> read_crash_report(const std::string& errors, const Files& files);

}  // namespace xorjudge
