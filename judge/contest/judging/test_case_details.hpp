// What a report says about each case, and how much of that a team may read.
//
// The jury reads everything. A team reads the verdicts of the samples. Of a case with full feedback that it failed, it
// also reads the case as the package displays it, its own output, the hint and the checker's teammessage.txt. The
// team's part is stored with the report under "team", so that what is added for the jury stays with the jury.
#pragma once

#include "base/json.hpp"
#include "problem/problem.hpp"

namespace xorjudge::contest {

// As much of a try's output as case_objects() needs.
std::string feedback_excerpt(const Content& output);

// `outputs` are those of a try, by case; a submission has none.
Json test_cases_to_json(const Problem& problem, const TestResults& results, const Strings& outputs);

// What of a report's details the team may read: the compiler's message, and its part of the cases.
Json details_for_team(const Json& details, Verdict verdict);

// The file that a case of `team_details` names under "downloads", if the problem still shares it.
std::optional<Content> find_shared_file(const Problem& problem, const Json& team_details, const std::string& name);

}  // namespace xorjudge::contest
