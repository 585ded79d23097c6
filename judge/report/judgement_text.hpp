// A judged submission as text for the terminal, and the labelled blocks in which inputs and outputs are shown.
#pragma once

#include "engine/run/judging.hpp"
#include "report/style.hpp"

namespace xorjudge::report {

std::string submission_text(const engine::JudgedSubmission& judged, const Style& style);

// The label goes beside the first line. The result is empty if there are no lines.
std::string labelled_block(const char* label, const Strings& lines, const Style& style);
// The first lines of `text`, or the last ones with `from_end`, made printable and cut to the terminal's width.
Strings preview_lines(std::string_view text, bool from_end, const Style& style, std::size_t max_lines = 8);

}  // namespace xorjudge::report
