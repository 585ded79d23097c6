// A rough tokenizer for Python, just good enough to find places for mutations. If it guesses wrong, the only cost is a
// mutant that does not compile.
#pragma once

#include "base/text.hpp"

namespace xorjudge::authoring {

struct PythonToken {
    std::string_view text;  // a view into the file's text
    int line = 0;
    int depth = 0;  // the number of brackets around it; a bracket is not inside itself
};

// The tokens of one logical line, without comments. It is never empty.
using PythonStatement = std::vector<PythonToken>;

// The text must outlive the result.
std::vector<PythonStatement> split_python_statements(std::string_view text);

}  // namespace xorjudge::authoring
