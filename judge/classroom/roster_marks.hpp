// Joins the grades of a class with its roster.
#pragma once

#include "classroom/grades.hpp"

namespace xorjudge::classroom {

// The teacher's own matches: a student's name as the files have it, and a name or an identifier from the roster.
using ChosenMatches = std::vector<std::pair<std::string, std::string>>;

// Returns an entry for each student. Throws UsageError if a chosen match fails, or if nobody at all is on the roster.
std::vector<RosterMatch> match_class(const Roster& roster, const std::vector<Student>& students,
                                     const ChosenMatches& chosen);

// Returns a gradebook with a row for each student of the roster, in its order, and then one for each student whose
// files match no row. A student without files gets 0 only if nothing suggests that there was a submission.
Gradebook join_with_roster(const Gradebook& graded, const Roster& roster, const std::vector<RosterMatch>& matches);

// What to write in the roster, from a gradebook that join_with_roster() has made.
std::vector<RosterMark> roster_marks(const Gradebook& joined);

}  // namespace xorjudge::classroom
