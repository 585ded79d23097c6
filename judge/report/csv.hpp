// Tables for spreadsheets.
#pragma once

#include "base/text.hpp"

namespace xorjudge::report {

// One line. A field that a spreadsheet would take for a formula gets an apostrophe before it.
std::string csv_line(const Strings& fields);

}  // namespace xorjudge::report
