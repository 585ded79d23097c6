// Finds mistakes that contestants would see in a package's statements, in Markdown or LaTeX and in any language.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

// Finds unknown constants, missing figures, and samples that are missing or ambiguous. The problem must be prepared. A
// certain mistake in an ICPC 2025-09 package is an error, and everything else is a warning.
Diagnostics check_statements(const Problem& problem);

// The targets of the images in Markdown, as they are written.
Strings figures_in_markdown(std::string_view markdown);

}  // namespace xorjudge::formats
