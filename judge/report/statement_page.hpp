// A statement as one HTML file that needs no network: KaTeX and its fonts are inside it.
#pragma once

#include "base/files.hpp"

namespace xorjudge::report {

// Its figures are found from the URL `base`. Throws UsageError if KaTeX is not installed.
std::string statement_page(const std::string& title, const std::string& markdown, const std::string& base);

}  // namespace xorjudge::report
