// The scoreboard of a course, which ranks the students by their marks.
#pragma once

#include "contest/model/scoreboard.hpp"
#include "contest/model/state.hpp"

namespace xorjudge::contest {

// What scoreboard_input() gives for a course. Unless the course has a leaderboard, only the jury's has any students.
ScoreboardInput leaderboard_input(const ContestState& state, bool for_jury, Time now);

}  // namespace xorjudge::contest
