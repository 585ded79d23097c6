// Pieces of other people's text, set beside a label.
#pragma once

#include "base/text.hpp"
#include "report/style.hpp"

namespace xorjudge::report {

// Empty if there are no lines.
std::string labelled_block(const char* label, const Strings& lines, const Style& style);
// Printable, and cut to the terminal's width.
Strings preview_lines(std::string_view text, bool from_end, const Style& style, std::size_t max_lines = 8);
std::string excerpt_line(const Excerpt& excerpt, Colour colour, const Style& style);

}  // namespace xorjudge::report
