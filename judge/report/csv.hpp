// Writes CSV for spreadsheets.
#pragma once

#include "base/text.hpp"

namespace xorjudge::report {

// Returns one line, with its line ending. A field that a spreadsheet would run as a formula gets an apostrophe in
// front.
std::string csv_line(const Strings& fields);

}  // namespace xorjudge::report
