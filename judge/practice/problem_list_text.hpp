// The text of `judge list`. A tag can give the solution away, so only solved problems show their tags by default.
#pragma once

#include <span>

#include "practice/problem_list.hpp"
#include "report/style.hpp"

namespace xorjudge::practice {

// Every problem, under the heading of its track.
std::string problem_list_text(std::span<const ListedProblem> problems, bool shows_all_tags, const report::Style& style);

// One line for each track, and the problems of the current track, which may be none. It fits on one screen.
std::string track_overview_text(std::span<const ListedProblem> problems, const std::string& current_track,
                                const report::Style& style);

}  // namespace xorjudge::practice
