// Makes the accounts of a course from the list of its students.
#pragma once

#include "classroom/roster/roster.hpp"
#include "contest/config/accounts.hpp"

namespace xorjudge::contest {

// Each username is one of the student's identifiers in the roster, if it has any, so that the marks find their way
// back to the same row. An id is only a number, because a leaderboard shows it. Throws BadInput.
AccountConfigs student_accounts(const classroom::Roster& roster);

}  // namespace xorjudge::contest
