// Packs one text file of feedback for each student.
#pragma once

#include <vector>

#include "classroom/student.hpp"

namespace xorjudge::classroom {

struct StudentFeedback {
    Student student;
    std::string text;
};

// Returns the bytes of a zip. A student from Moodle gets the path that Moodle's "Upload multiple feedback files in a
// zip" reads. Anybody else gets "NAME.txt" or "NAME (ID).txt", which Moodle passes over.
std::string feedback_zip(const std::vector<StudentFeedback>& feedback);

}  // namespace xorjudge::classroom
