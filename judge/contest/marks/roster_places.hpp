// Finds each student's row in a course site's roster. It never guesses: in doubt, a student gets no row and a reason.
#pragma once

#include "classroom/roster/roster.hpp"
#include "contest/marks/student_marks.hpp"

namespace xorjudge::contest {

struct RosterPlace {
    std::optional<std::size_t> row;  // In Roster::students.
    std::string note;                // Why there is no row, or what the teacher should check about it.
};

// Returns an entry for each student, and no two get one row. A student is found by an identifier or the username, and
// otherwise by the name. Students who sign up choose their own usernames and names, so they come after the students
// whom the teacher has listed or has given an identifier.
std::vector<RosterPlace> place_in_roster(const std::vector<StudentMarks>& students, const classroom::Roster& roster);

}  // namespace xorjudge::contest
