// A problem's statement as one HTML file that needs no network, because KaTeX is inside it.
#pragma once

#include <string>
#include <vector>

namespace xorjudge::report {

struct PageLink {
    std::string text;
    std::string url;
};

struct StatementPage {
    std::string title;
    std::string language;
    std::string limits;
    std::vector<PageLink> links;
    std::string html;  // markup that is known to be safe, with its figures as data: URLs
};

// All these functions throw UsageError if KaTeX is not installed.

// For a browser. The page holds KaTeX's fonts too.
std::string statement_page(const StatementPage& page);

// For another judge to serve. Formulas become MathML, because DOMjudge does not allow a page to embed fonts.
std::string portable_statement(const StatementPage& page);

std::string katex_script();
// KaTeX's style sheet, with its fonts inside it.
std::string katex_style();

}  // namespace xorjudge::report
