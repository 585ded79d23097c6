// What a judging report says about each test case, and how much of that a team may read.
//
// The jury reads everything. By default, a team reads the verdicts of the samples. If it fails a test case that gives
// full feedback, it also reads that test case as the package displays it, its own output, the hint and the checker's
// teammessage.txt. The team's part is stored separately, under "team". So a detail that is added for the jury cannot
// reach a team.
#pragma once

#include "base/json.hpp"
#include "contest/config/contest_config.hpp"
#include "problem/problem.hpp"

namespace xorjudge::contest {

// The beginning of an output or a test file, as a page shows it.
std::string feedback_excerpt(const Content& output);

// `outputs` has a sample run's output for each test case. For a submission it is empty.
Json test_cases_to_json(const Problem& problem, const TestResults& results, const Strings& outputs);

// The same for a run on the team's own input, about which the team may read everything.
Json own_input_result_to_json(const TestResult& result);

// The part of a report's details that the team may read: the compiler's message, and its part of the test cases. A
// secret test case is called by its number, because its name may give away what it tests.
Json details_for_team(const Json& details, Verdict verdict, FeedbackLevel level);

// The file that a test case in `team_details` names under "downloads", if the problem still shares it.
std::optional<Content> find_shared_file(const Problem& problem, const Json& team_details, const std::string& name);

}  // namespace xorjudge::contest
