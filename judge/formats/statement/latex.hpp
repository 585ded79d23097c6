// Converts statements between LaTeX and Markdown. Formulas stay as they are.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge::formats {

// For reading: the words, lists and headings are kept, and layout, figures and samples are dropped.
std::string markdown_from_latex(std::string_view latex);

// For the statement class of problemtools and BAPCtools. Lines {{nextsample}} and {{remainingsamples}} are dropped.
std::string latex_from_markdown(std::string_view markdown, std::string_view title);

}  // namespace xorjudge::formats
