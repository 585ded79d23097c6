// Finds the row of a roster for each student who has submitted. It never guesses: a student who fits several rows, or a
// row that several students fit, gets no match and a reason.
#pragma once

#include "classroom/roster/roster.hpp"

namespace xorjudge::classroom {

// The outcome for one student who has submitted.
struct RosterMatch {
    std::vector<std::size_t> rows;  // in Roster::students; several for a group, and none if there is no match
    std::string reason;             // why there is no match
    bool is_unknown = false;        // no row fits at all
    bool is_absent = false;         // the site's id shows that no row is this student's
    bool may_be_group = false;      // only the id fits, as when Canvas names one member's files after the group
};

// Equal for all spellings of one identifier. A spreadsheet drops the zeros before a number, and a data tool adds ".0".
std::string identifier_key(const std::string& identifier);

// A student from the roster's own site is matched by the site's id. Anybody else is matched by a whole name, an
// identifier, both together, or the name of a group. Letter case, accents and the separators in a name do not matter.
std::vector<RosterMatch> match_students(const Roster& roster, const std::vector<Student>& students);

}  // namespace xorjudge::classroom
