// Shows the grades of a class: for a spreadsheet, a browser, a terminal and a script.
#pragma once

#include "classroom/grading.hpp"
#include "report/style.hpp"

namespace xorjudge::classroom {

// The CSV files start with a byte order mark, which tells a spreadsheet that they are UTF-8.
std::string gradebook_csv(const Gradebook& gradebook);
std::string unmatched_files_csv(const Gradebook& gradebook);
std::string gradebook_html(const Gradebook& gradebook);
std::string gradebook_text(const Gradebook& gradebook, const report::Style& style);
std::string gradebook_json(const Gradebook& gradebook);

}  // namespace xorjudge::classroom
