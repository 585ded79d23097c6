// The grades of a class as JSON. The keys must not change.
#pragma once

#include "base/json.hpp"
#include "classroom/grades.hpp"

namespace xorjudge::classroom {

std::string gradebook_json(const Gradebook& gradebook);

// Two parts of it, which the web page uses too.
Json grade_json(const Grade& grade, const GradedProblem& problem);
Json unmatched_json(const Gradebook& gradebook);

}  // namespace xorjudge::classroom
