// The students of a course with their marks.
#pragma once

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

}  // namespace xorjudge::contest
