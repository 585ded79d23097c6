// Puts together what each student of a gradebook reads.
#pragma once

#include "classroom/grades.hpp"
#include "classroom/marks/feedback_zip.hpp"

namespace xorjudge::classroom {

// One line with the outcome and the points of each problem.
std::string feedback_summary(const Gradebook& gradebook, std::size_t student);

// A text for each student. The members of a group on Moodle share one.
std::vector<StudentFeedback> class_feedback(const Gradebook& gradebook);

}  // namespace xorjudge::classroom
