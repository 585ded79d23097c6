// The two ways in which running a Checktestdata script can fail.
#pragma once

#include <stdexcept>
#include <string>

namespace xorjudge::checktestdata {

// What both have: a message, and the line of the script. Code that does not know the line leaves it at 0, and the
// parser or the interpreter then fills it in.
struct Failure : std::runtime_error {
    explicit Failure(const std::string& message, int script_line = 0) : runtime_error(message), line(script_line) {}
    int line = 0;
};

// The script is not well formed, or a command cannot be carried out, as in a division by zero.
struct ScriptError : Failure {
    using Failure::Failure;
};

// The input is not what the script describes. The message starts with the input's line and column.
struct InvalidInput : Failure {
    using Failure::Failure;
};

}  // namespace xorjudge::checktestdata
