// A problem's statement as one HTML file that needs no network, because KaTeX is inside it.
#pragma once

#include <string>

namespace xorjudge::report {

// Both functions throw UsageError if KaTeX is not installed.

// For a browser. The page holds KaTeX's fonts too, and loads its figures from the URL `base`.
std::string statement_page(const std::string& title, const std::string& markdown, const std::string& base);

// For another judge to serve. Formulas become MathML, because DOMjudge does not allow a page to embed fonts.
std::string portable_statement(const std::string& title, const std::string& markdown);

}  // namespace xorjudge::report
