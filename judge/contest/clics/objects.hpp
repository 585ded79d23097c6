// The objects of the CLICS Contest API, version 2023-06.
#pragma once

#include "contest/model/visibility.hpp"

namespace xorjudge::contest {

// Letters, digits, `_`, `.` and `-`; at most 36; not starting with the last two, nor ending with a dot.
bool is_identifier(std::string_view text);

Json api_object();
Json access_object(const Viewer& viewer, const Rules& rules);
Json contest_object(const Rules& rules);
Json state_object(const Rules& rules, const Phases& phases);
Json scoreboard_object(const Sheet& sheet);

std::vector<Json> judgement_type_objects();
std::vector<Json> award_objects(const Sheet& sheet);
Json language_object(const Tongue& language);
Json problem_object(const History& history, const Task& task);
Json organization_object(const std::string& name);
Json team_object(const Team& team);
Json account_object(const Account& account);
Json submission_object(const History& history, const Submission& submission, bool with_files);
// The submission must have a result.
Json judgement_object(const History& history, const Submission& submission);
// The same as the event feed has it under IOI rules. Readers such as icpctools count a score only if the judgement's
// type is "solved", and take a team's best single judgement. So one that scores has the type AC, and one that raises
// the sum of the team's best subtasks has that sum. The property `submission_result` keeps what the submission itself
// got.
Json scoring_judgement_event(const History& history, const Submission& submission);
// Null if the viewer may not see it.
Json clarification_object(const History& history, const Clarification& clarification, const Viewer& viewer, Time now);

// From an event feed of any version since 2020-03, as lines or as one array. Its lines may have 64 MiB. Throws
// BadInput.
Sheet read_feed(const fs::path& file);

}  // namespace xorjudge::contest
