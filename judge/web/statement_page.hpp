// A statement as one HTML file that needs no network: KaTeX and its fonts are inside it.
#pragma once

#include "problem/problem.hpp"

namespace xorjudge {

// Throws UsageError if KaTeX is not installed.
std::string statement_page(const Problem& problem, const std::string& markdown);

}  // namespace xorjudge
