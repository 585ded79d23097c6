// A statement as one web page for another judge to serve.
#pragma once

#include <string>

namespace xorjudge::report {

// Formulas become MathML, since DOMjudge forbids a page the embedded fonts that statement_page() uses. Throws
// UsageError if KaTeX is not installed.
std::string portable_statement(const std::string& title, const std::string& markdown);

}  // namespace xorjudge::report
