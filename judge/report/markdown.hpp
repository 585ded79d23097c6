// Renders Markdown for a terminal or a browser. It may have tables, and TeX between dollar signs. HTML is shown as
// text.
#pragma once

#include "report/style.hpp"

namespace xorjudge::report {

// Wrapped to the terminal's width.
std::string markdown_text(std::string_view markdown, const Style& style);

// Formulas are left in <x-equation> elements. Links and images are not checked: statement/safe_html.hpp does that.
std::string markdown_html(std::string_view markdown);

// Markdown that shows `text` as it is: on one line, or as a block of code.
std::string escape_markdown(std::string_view text);
std::string markdown_code_block(std::string_view text);

// TeX as one line of Unicode: "1 \le a_i < 2^{30}" becomes "1 ≤ aᵢ < 2³⁰". Unknown commands stay as they are.
std::string maths_text(std::string_view tex);

}  // namespace xorjudge::report
