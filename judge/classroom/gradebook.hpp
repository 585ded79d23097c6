// Shows the grades of a class: for a spreadsheet, a browser and a terminal.
#pragma once

#include "classroom/grades.hpp"
#include "report/style.hpp"

namespace xorjudge::classroom {

// The CSV files start with a byte order mark, which tells a spreadsheet that they are UTF-8.
std::string gradebook_csv(const Gradebook& gradebook);
std::string unmatched_files_csv(const Gradebook& gradebook);
std::string gradebook_html(const Gradebook& gradebook);
std::string gradebook_text(const Gradebook& gradebook, const report::Style& style);

}  // namespace xorjudge::classroom
