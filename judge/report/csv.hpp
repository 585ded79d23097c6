// Tables for spreadsheets.
#pragma once

#include "base/text.hpp"

namespace xorjudge {

// One line. A field that a spreadsheet would take for a formula gets an apostrophe before it.
std::string csv_line(const Words& fields);

}  // namespace xorjudge
