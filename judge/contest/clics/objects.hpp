// The objects of the CLICS Contest API, version 2023-06.
#pragma once

#include "base/json.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

// A CLICS id has at most 36 letters, digits, `_`, `.` and `-`. It does not start with `.` or `-`, or end with `.`.
bool is_clics_id(std::string_view text);

Json clics_api();
Json clics_access(const Viewer& viewer, const Rules& rules);
Json clics_contest(const Rules& rules);
Json clics_state(const Rules& rules, const Phases& phases);
std::string clics_scoreboard_text(const ScoreboardInput& input);

std::vector<Json> clics_judgement_types();
// The winner, the medals, the first solves, and the winner of each group. It is in awards.cpp.
std::vector<Json> clics_awards(const ScoreboardInput& input);
Json clics_language(const ContestLanguage& language);
Json clics_problem(const ContestState& state, const ContestProblem& problem);
Json clics_organization(const std::string& name);
Json clics_group(const std::string& name);
Json clics_team(const Team& team);
Json clics_account(const Account& account);
Json clics_submission(const ContestState& state, const Submission& submission, bool with_files);
// The submission must have a result.
Json clics_judgement(const ContestState& state, const Submission& submission);
// The judgement as the event feed gives it when the ranking shows scores. Readers such as icpctools count a score only
// if the judgement's type is "solved", and they take a team's best single judgement. So a judgement that scores has the
// type AC here, and one that raises the sum of the team's best subtasks has that sum as its score. The property
// `submission_result` keeps the submission's own verdict and score.
Json clics_cumulative_judgement(const ContestState& state, const Submission& submission);
// One run for each test case in the report of a judgement. The judge keeps no time for a run, so it has the
// judgement's.
std::vector<Json> clics_runs(const Json& judgement, const Json& report);
// Returns null if the viewer may not see the clarification.
Json clics_clarification(const ContestState& state, const Clarification& clarification, const Viewer& viewer, Time now);

}  // namespace xorjudge::contest
