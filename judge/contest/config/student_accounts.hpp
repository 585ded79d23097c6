// Makes the accounts of a course from the list of its students.
#pragma once

#include "classroom/roster/roster.hpp"
#include "contest/config/accounts.hpp"

namespace xorjudge::contest {

// All that identifies a row of a roster, except the name. A course site's own id has the site's name in front.
Strings roster_identifiers(const classroom::RosterStudent& listed);

// Each account keeps the identifiers of its row, so that its marks return to that row. One of them is the username, if
// any will do. An id is only a number, because a leaderboard shows it. Throws BadInput.
AccountConfigs student_accounts(const classroom::Roster& roster);

}  // namespace xorjudge::contest
