// Retells the traceback of a crash without the values in it.
#pragma once

#include "base/content.hpp"

namespace xorjudge::stress {

// `errors` is the end of a program's standard error. Returns up to five places in `sources` that it names, each with
// that line of the source, and then the type of the exception. No other text of `errors` is repeated.
std::string safe_traceback(const std::string& errors, const Files& sources);

}  // namespace xorjudge::stress
