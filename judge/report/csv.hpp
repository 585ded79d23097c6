// Writes CSV for spreadsheets.
#pragma once

#include "base/text.hpp"

namespace xorjudge::report {

// Returns one line, with its line ending. Each field is made printable, and goes through without_formula().
std::string csv_line(const Strings& fields);

// Returns one record, with its line ending. The fields are only quoted, so they may have several lines.
std::string csv_record(const Strings& fields, char separator);

// A field that a spreadsheet would run as a formula gets an apostrophe in front.
std::string without_formula(const std::string& field);

}  // namespace xorjudge::report
