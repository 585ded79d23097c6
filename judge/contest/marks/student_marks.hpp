// The students of a course with their marks, and their rows in a course site's roster.
#pragma once

#include "classroom/roster/roster.hpp"
#include "contest/model/course/marks.hpp"

namespace xorjudge::contest {

// The indices of some of the state's problems.
using ProblemIndices = std::vector<std::size_t>;

// One student's marks. It points into the state.
struct StudentMarks {
    const Team* student = nullptr;
    std::string username;            // Empty if the student's account has been removed.
    std::vector<ProblemMark> marks;  // One for each of the state's problems.

    double total(const ProblemIndices& problems) const;
    bool is_provisional(const ProblemIndices& problems) const;
    // Whether the student has submitted to any of the problems, or has a mark for one.
    bool has_work(const ProblemIndices& problems) const;
};

// In the order of the names.
std::vector<StudentMarks> list_student_marks(const ContestState& state);

// Which row of a roster is one student's.
struct RosterPlace {
    std::optional<std::size_t> row;  // In Roster::students.
    std::string reason;              // Why there is none.
};

// Returns an entry for each student. A student is found by the username, and otherwise by the name among the rows that
// are left. No two students get one row. Students choose their own usernames and names when they sign up, so the
// accounts that the teacher has listed are placed first.
std::vector<RosterPlace> place_in_roster(const ContestState& state, const std::vector<StudentMarks>& students,
                                         const classroom::Roster& roster);

}  // namespace xorjudge::contest
