// The names by which students' files are matched to problems.
#pragma once

#include <vector>

#include "classroom/class_folder.hpp"
#include "problem/problem.hpp"

namespace xorjudge::classroom {

struct MatchingNames {
    ProblemNames names;
    ProblemsByStem by_stem;  // the graders' names that say little, such as "solution"
};

// A task's own name, and the name that its grader gives to a submission, count only if no other problem has them too.
MatchingNames list_matching_names(const std::vector<Problem>& problems);

}  // namespace xorjudge::classroom
