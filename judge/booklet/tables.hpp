// Finds the tables that would run off the paper, where a browser would have let the reader scroll.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge::booklet {

// Takes the HTML of a statement::Rendering. A table gets the class "wide" if, in one of its rows, even the longest
// words of the cells do not fit side by side.
std::string mark_wide_tables(std::string_view html);

}  // namespace xorjudge::booklet
