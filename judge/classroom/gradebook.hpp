// A class's marks: for a spreadsheet, a browser, a terminal and a script.
#pragma once

#include "classroom/grading.hpp"
#include "report/style.hpp"

namespace xorjudge {

// UTF-8 with a byte order mark, which is how a spreadsheet tells.
std::string gradebook_csv(const Gradebook& book);
std::string unplaced_csv(const Gradebook& book);
std::string gradebook_page(const Gradebook& book);
std::string gradebook_text(const Gradebook& book, const Style& style);
std::string gradebook_json(const Gradebook& book);

}  // namespace xorjudge
