// Runs a Checktestdata script on an input.
#pragma once

#include "checktestdata/input_reader.hpp"

namespace xorjudge::checktestdata {

// Returns if the input is valid. Throws InvalidInput or ScriptError, each with the line of the script.
void validate(const Script& script, std::string_view input, Whitespace whitespace = Whitespace::exact);

}  // namespace xorjudge::checktestdata
