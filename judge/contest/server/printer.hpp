// Gives the teams' print jobs to the organiser's print command.
#pragma once

#include <stop_token>

#include "contest/server/service/shared_contest.hpp"

namespace xorjudge::contest {

// The print thread. It runs the shell command once for each waiting job, with the job's text as its standard input, and
// logs whether the command succeeded. Nothing that a team has written becomes a part of the command.
void print_waiting_jobs(const std::stop_token& stop, SharedContest& contest, const std::string& command);

}  // namespace xorjudge::contest
