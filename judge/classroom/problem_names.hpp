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

// The teacher's own names for the problems, such as "q1", each with the index of its problem.
using ProblemAliases = std::vector<std::pair<std::string, std::size_t>>;

// A task's own name, and the name that its grader gives to a submission, count only if no other problem has them too.
// Throws UsageError if an alias names another problem as well.
MatchingNames list_matching_names(const std::vector<Problem>& problems, const ProblemAliases& aliases = {});

}  // namespace xorjudge::classroom
