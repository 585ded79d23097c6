// Lays out a team's file as pages of plain text, for any printer.
#pragma once

#include "contest/model/entities.hpp"

namespace xorjudge::contest {

// These fit on A4 and on Letter paper, at the 10 characters and 6 lines an inch that `lp` uses.
constexpr std::size_t printed_columns = 76;
constexpr std::size_t printed_lines = 58;
constexpr std::size_t max_printed_pages = 25;

struct Printout {
    std::string text;  // A form feed stands between its pages.
    std::size_t pages = 0;
};

// Each page begins with the team's name and seat, and the lines are numbered. Control characters become escapes, so the
// file cannot give commands to a printer. Throws ContestError for a file that is empty, not text, or too long.
Printout lay_out_printout(const TeamInfo& team, std::size_t job, const std::string& filename, std::string_view bytes);

}  // namespace xorjudge::contest
