// Tells Python 2 from Python 3, for packages from the time when both had the extension .py.
#pragma once

#include "toolchain/source_text.hpp"

namespace xorjudge::toolchain {

// Whether the code calls what only Python 2 has, such as raw_input, and makes no provision for Python 3.
bool calls_python2_builtins(const SourceScan& source);

// Whether the code has syntax that only Python 2 accepts, such as a print statement, and no sign of Python 3. A typing
// mistake in Python 3 does not count.
bool has_python2_syntax(const SourceScan& source);

}  // namespace xorjudge::toolchain
