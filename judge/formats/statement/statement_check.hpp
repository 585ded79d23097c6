// Mistakes in a package's statements, in Markdown or LaTeX and in any language, that solvers would see.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge::formats {

// For a prepared problem: unknown constants, missing figures, and samples that are missing or ambiguous. What is surely
// wrong is an error if the problem is strict, and all else is a warning.
Diagnostics check_statements(const Problem& problem);

// The targets of the images in Markdown, as they are written.
Strings figures_in_markdown(std::string_view markdown);

}  // namespace xorjudge::formats
