// Pieces of other people's text, set beside a label.
#pragma once

#include "base/text.hpp"
#include "report/style.hpp"

namespace xorjudge {

// Empty if there are no lines.
std::string labelled(const char* label, const Words& lines, const Style& style);
// Printable, and cut to the terminal's width.
Words short_lines(std::string_view text, bool from_end, const Style& style, std::size_t most_lines = 8);
std::string excerpt_line(const Excerpt& excerpt, Colour colour, const Style& style);

}  // namespace xorjudge
