// Shows parts of an input, an output or a message in the terminal, with a label on the left.
#pragma once

#include "base/text.hpp"
#include "report/style.hpp"

namespace xorjudge::report {

// The label goes beside the first line. The result is empty if there are no lines.
std::string labelled_block(const char* label, const Strings& lines, const Style& style);
// The first lines of `text`, or the last ones with `from_end`, made printable and cut to the terminal's width.
Strings preview_lines(std::string_view text, bool from_end, const Style& style, std::size_t max_lines = 8);
// The place where two outputs differ, with the differing token in colour.
std::string excerpt_line(const Excerpt& excerpt, Colour colour, const Style& style);

}  // namespace xorjudge::report
