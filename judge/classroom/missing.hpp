// Says why a student has no program for a problem.
#pragma once

#include "classroom/class_folder.hpp"

namespace xorjudge::classroom {

// Why one student's missing programs are missing. It names only that student's own files.
struct MissingWork {
    std::string reason;               // empty if the student has a program for every problem
    bool has_unjudged_files = false;  // one of them may be the missing program
};

// Returns an entry for each student.
std::vector<MissingWork> explain_missing(const ClassFolder& found, std::size_t problem_count);

// If students who lack a program have files that name no problem, tells the teacher how to place them.
std::optional<std::string> suggest_alias(const ClassFolder& found, const std::vector<MissingWork>& missing,
                                         const std::vector<Problem>& problems);

}  // namespace xorjudge::classroom
